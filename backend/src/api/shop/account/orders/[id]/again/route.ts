import { requireShopper } from "#features/accounts"
import { buyAgain } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/orders/:id/again", (req) =>
  buyAgain(req.scope, requireShopper(req), req.params.id),
)
