import { newStripeClient } from "../../backend/src/medusa/providers/stripe/client"
import {
  forbiddenIn,
  NO_SUCH_PAYMENT,
  tryPayment,
} from "../../backend/src/medusa/providers/stripe/trial"

/** What is wrong with the key, or false. No money moves. */
export async function tryStripe(key: string, publicUrl: string): Promise<string | false> {
  const client = newStripeClient(key)
  const failure =
    (await tryPayment(client, publicUrl)) ??
    // A restricted key may take money and yet be unable to give it back, or to hear of disputes.
    (await forbiddenIn(client.refunds.create({ payment_intent: NO_SUCH_PAYMENT }))) ??
    (await forbiddenIn(client.disputes.list({ limit: 1 }))) ??
    (await forbiddenIn(client.events.list({ limit: 1 })))
  return failure?.cause ?? false
}
