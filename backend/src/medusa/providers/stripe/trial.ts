import type Stripe from "stripe"
import { MIN_CHARGE_PENCE } from "#contracts/common/limits"
import { type StripeFailure, stripeFailureOf } from "./failures"
import { pageParams } from "./page-params"

export const NO_SUCH_PAYMENT = "pi_trial"

/** A call about a payment that does not exist always fails, but how it fails shows what the key may do. */
export function forbiddenIn(call: Promise<unknown>): Promise<StripeFailure | null> {
  return call.then(
    () => null,
    (error: unknown) => (stripeFailureOf(error)?.isOfKey ? stripeFailureOf(error) : null),
  )
}

/** Opens and expires a page as a checkout would, then asks to capture. No money moves, and nothing counts as a read. */
export async function tryPayment(client: Stripe, origin: string): Promise<StripeFailure | null> {
  const request = {
    checkoutId: "trial",
    email: "trial@example.com",
    title: "Trial payment page",
    summary: "The shop is checking its connection to Stripe",
    origin,
    recipient: { name: "Trial", address: "1 Example Street", city: "London", postcode: "SW1A 1AA" },
  }
  try {
    const page = await client.checkout.sessions.create(pageParams(request, MIN_CHARGE_PENCE))
    await client.checkout.sessions.expire(page.id)
    return await forbiddenIn(client.paymentIntents.capture(NO_SUCH_PAYMENT))
  } catch (error) {
    const failure = stripeFailureOf(error)
    if (!failure) throw error
    return failure
  }
}
