import type Stripe from "stripe"
import { stripe } from "./client"
import type { RecordedRefund } from "./payment-data"

const MADE_HERE = "medusa_refund_id"

export function wasAskedForHere(refund: Stripe.Refund): boolean {
  return Boolean(refund.metadata?.[MADE_HERE])
}

export function intentOfRefund({
  payment_intent: intent,
}: Stripe.Refund | Stripe.Charge): string | undefined {
  return typeof intent === "string" ? intent : intent?.id
}

export async function intentsRefundedSince(seconds: number): Promise<Set<string>> {
  const intents = new Set<string>()
  // Newest first.
  for await (const refund of stripe().refunds.list({ limit: 100 })) {
    if (refund.created < seconds) break
    const intent = intentOfRefund(refund)
    if (intent) intents.add(intent)
  }
  return intents
}

/** Refunds that Stripe has paid or is paying, and that the order does not show yet. */
export async function unrecordedRefunds(
  intentId: string,
  recorded: RecordedRefund[],
): Promise<Stripe.Refund[]> {
  const refunds = await stripe()
    .refunds.list({ payment_intent: intentId, limit: 100 })
    .autoPagingToArray({ limit: 10_000 })
  return refunds.filter(
    ({ id, status }) =>
      status !== "failed" &&
      status !== "canceled" &&
      !recorded.some(({ stripeId }) => stripeId === id),
  )
}

/**
 * Medusa forgets a refund that seemed to fail, and gives the next try a new key. So a refund of
 * the same amount that Stripe has and the order lacks is taken to be this one, and not paid again.
 */
export async function refundOnce(
  intentId: string,
  pence: number,
  key: string,
  recorded: RecordedRefund[],
): Promise<string> {
  const findPaid = async (): Promise<string | undefined> =>
    (await unrecordedRefunds(intentId, recorded)).findLast(({ amount }) => amount === pence)?.id

  const earlier = await findPaid()
  if (earlier) return earlier
  try {
    const refund = await stripe().refunds.create(
      { payment_intent: intentId, amount: pence, metadata: { [MADE_HERE]: key } },
      { idempotencyKey: key },
    )
    return refund.id
  } catch (error) {
    const paidAnyway = await findPaid()
    if (paidAnyway) return paidAnyway
    throw error
  }
}
