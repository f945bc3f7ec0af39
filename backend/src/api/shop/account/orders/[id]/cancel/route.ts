import { requireShopper } from "#features/accounts"
import { cancelOwnOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/orders/:id/cancel", (req) =>
  cancelOwnOrder(req.scope, requireShopper(req), req.params.id),
)
