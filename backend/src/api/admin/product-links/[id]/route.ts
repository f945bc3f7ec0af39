import { changeLink, readProductLinks } from "#features/product-links"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/product-links/:id", (req) =>
  readProductLinks(req.scope, req.params.id),
)

export const POST = handle("POST /admin/product-links/:id", async (req) => {
  await changeLink(req.scope, req.params.id, req.input(), askerOf(req))
  return readProductLinks(req.scope, req.params.id)
})
