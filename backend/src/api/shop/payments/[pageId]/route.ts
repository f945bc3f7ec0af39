import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PaymentOutcome } from "#contracts/checkout/payment"
import { CHECKOUT_MODULE, settleCheckout } from "#features/checkout"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

/** The shopper is back from the payment page. What happened there is asked of Stripe. */
export async function POST(req: MedusaRequest, res: MedusaResponse<PaymentOutcome>): Promise<void> {
  const [checkout] = await req.scope
    .resolve(CHECKOUT_MODULE)
    .listCheckouts({ page_id: paramOf(req, "pageId") })
  if (!checkout) throw notFound("Could not find your order")
  // What Stripe said is for staff.
  const { interrupted, failure, ...outcome } = await settleCheckout(req.scope, checkout)
  res.json(outcome)
}
