import { followPaymentLink } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/payment-links/:id", async (req) => ({
  path: await followPaymentLink(req.scope, req.params.id),
}))
