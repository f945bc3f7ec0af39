import { claimOf, startOrderPayment } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/orders/:id/payment", async (req) => {
  const input = req.input()
  return {
    paymentUrl: await startOrderPayment(
      req.scope,
      req.params.id,
      claimOf(req, input),
      input.origin,
    ),
  }
})
