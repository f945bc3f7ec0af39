import { cartIdOf } from "#features/cart"
import { startPayment } from "#features/checkout"
import { profileOf } from "#features/labels"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/payments", (req) =>
  startPayment(req.scope, cartIdOf(req), req.input(), profileOf(req)),
)
