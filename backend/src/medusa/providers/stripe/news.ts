import type Stripe from "stripe"
import { stripe } from "./client"

/** The events that tell of money going back. */
const NEWS: Stripe.Event.Type[] = [
  "charge.refunded",
  "refund.created",
  "refund.updated",
  "refund.failed",
  "charge.dispute.created",
  "charge.dispute.updated",
  "charge.dispute.closed",
]

export function intentInNews({ type, data }: Stripe.Event): string | undefined {
  if (!NEWS.includes(type)) return undefined
  const intent = (data.object as Stripe.Charge | Stripe.Refund | Stripe.Dispute).payment_intent
  return typeof intent === "string" ? intent : intent?.id
}

/** By event id. Stripe lists its events for 30 days, whether or not they were delivered. */
export async function intentsInNewsSince(seconds: number): Promise<Map<string, string>> {
  const intents = new Map<string, string>()
  for await (const event of stripe().events.list({
    types: NEWS,
    created: { gte: seconds },
    limit: 100,
  })) {
    const intentId = intentInNews(event)
    if (intentId) intents.set(event.id, intentId)
  }
  return intents
}
