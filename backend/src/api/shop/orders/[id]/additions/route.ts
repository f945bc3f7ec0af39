import { cartIdOf } from "#features/cart"
import { claimOf, startAdding } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/orders/:id/additions", (req) =>
  startAdding(req.scope, req.params.id, claimOf(req, req.input()), cartIdOf(req)),
)
