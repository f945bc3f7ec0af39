import { newStripeClient } from "../../backend/src/modules/stripe/client"
import { stripeFailureOf } from "../../backend/src/modules/stripe/failures"
import { tryPaymentPage } from "../../backend/src/modules/stripe/trial"

const NO_SUCH_PAYMENT = "pi_doctor"

/** What is wrong with the key, or false. No money moves. */
export async function tryStripe(key: string, publicUrl: string): Promise<string | false> {
  const client = newStripeClient(key)
  const failure = await tryPaymentPage(client, publicUrl)
  if (failure) return failure.cause
  // A restricted key may open pages and yet be unable to take or refund the money.
  const others = await Promise.allSettled([
    client.paymentIntents.capture(NO_SUCH_PAYMENT),
    client.refunds.create({ payment_intent: NO_SUCH_PAYMENT }),
  ])
  const forbidden = others
    .flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason as unknown] : []))
    .find((error) => error instanceof client.errors.StripePermissionError)
  return stripeFailureOf(forbidden)?.cause ?? false
}
