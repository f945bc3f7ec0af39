import { claimOf, returnFromPayment } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/orders/:id/payment/return", (req) =>
  returnFromPayment(req.scope, req.params.id, claimOf(req, req.input())),
)
