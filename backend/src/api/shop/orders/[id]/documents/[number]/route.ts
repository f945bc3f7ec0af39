import { renderDocument } from "#features/books"
import { claimOf, readOwnDocument } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/orders/:id/documents/:number", async (req) => {
  const document = await readOwnDocument(
    req.scope,
    req.params.id,
    req.params.number,
    claimOf(req, req.input()),
  )
  return { html: renderDocument(document) }
})
