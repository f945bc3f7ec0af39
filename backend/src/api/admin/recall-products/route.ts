import { searchEveryProduct } from "#medusa/tables/recalled-products"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/recall-products", (req) =>
  searchEveryProduct(req.scope, req.input()),
)
