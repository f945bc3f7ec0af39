import { quoteDraft } from "#features/orders"
import { takesLivePayments } from "#platform/environment"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/order-quote", async (req) => ({
  ...(await quoteDraft(req.scope, req.input())).view,
  live: takesLivePayments(),
}))
