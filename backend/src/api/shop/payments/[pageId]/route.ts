import { settlePage } from "#features/checkout"
import { handle } from "#platform/handle"
import { notFound } from "#platform/refusal"

/** The shopper is back from the payment page. What happened there is asked of Stripe. */
export const POST = handle("POST /shop/payments/:pageId", async (req) => {
  const settled = await settlePage(req.scope, req.params.pageId)
  if (!settled) throw notFound("Could not find your order")
  // What Stripe said is for staff.
  const { interrupted, failure, ...outcome } = settled
  return outcome
})
