import type Stripe from "stripe"
import { stripe } from "./client"

const MADE_HERE = "medusa_refund_id"

/** Refunds that Stripe has paid or is paying, and that the order does not show yet. */
export async function unrecordedRefunds(
  intentId: string,
  recorded: string[],
): Promise<Stripe.Refund[]> {
  const refunds = await stripe()
    .refunds.list({ payment_intent: intentId, limit: 100 })
    .autoPagingToArray({ limit: 10_000 })
  return refunds.filter(
    ({ id, status }) => status !== "failed" && status !== "canceled" && !recorded.includes(id),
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
  recorded: string[],
): Promise<string> {
  const findPaid = async (): Promise<string | undefined> =>
    (await unrecordedRefunds(intentId, recorded)).find(({ amount }) => amount === pence)?.id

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
