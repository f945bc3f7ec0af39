import { editProduct, readEditedProduct } from "#features/catalogue"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/shop-products/:id", (req) =>
  readEditedProduct(req.scope, req.params.id),
)

export const POST = handle("POST /admin/shop-products/:id", async (req) => {
  const { id } = req.params
  await editProduct(req.scope, id, req.body, askerOf(req))
  return readEditedProduct(req.scope, id)
})
