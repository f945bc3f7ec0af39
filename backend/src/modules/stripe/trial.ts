import type Stripe from "stripe"
import { MIN_CHARGE_PENCE } from "../../contracts/limits"
import type { StripeFailure } from "./failures"
import { stripeFailureOf } from "./failures"
import { pageParams } from "./page-params"

/** Opens a payment page as a checkout would, and expires it. No money moves, and nothing counts as a read. */
export async function tryPaymentPage(
  client: Stripe,
  origin: string,
): Promise<StripeFailure | null> {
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
    return null
  } catch (error) {
    const failure = stripeFailureOf(error)
    if (!failure) throw error
    return failure
  }
}
