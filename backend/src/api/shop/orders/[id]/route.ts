import { claimOf, readOrderView } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/orders/:id", (req) =>
  readOrderView(req.scope, req.params.id, claimOf(req, req.input())),
)
