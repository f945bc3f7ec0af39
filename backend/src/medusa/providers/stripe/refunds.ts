import type Stripe from "stripe"
import { stripe } from "./client"
import { noneIfUnknown } from "./failures"

const ASKED_AS = "medusa_refund_id"

interface RefundAtStripe {
  stripeId: string
  /** Our id for it, if it was asked for here. */
  askedAs: string | null
  pence: number
  madeAt: string
  status: "pending" | "paid" | "failed"
  cause: string
}

const STATUSES: Partial<Record<string, RefundAtStripe["status"]>> = {
  succeeded: "paid",
  failed: "failed",
  canceled: "failed",
}

function toRefund({ id, amount, metadata, ...refund }: Stripe.Refund): RefundAtStripe {
  const status = STATUSES[refund.status ?? ""] ?? "pending"
  const reason = (refund.failure_reason ?? refund.status ?? "").replaceAll("_", " ")
  const cause = status === "failed" ? `Stripe gives the reason "${reason}"` : ""
  return {
    stripeId: id,
    askedAs: metadata?.[ASKED_AS] ?? null,
    pence: amount,
    status,
    cause,
    madeAt: new Date(refund.created * 1000).toISOString(),
  }
}

/** Oldest first. A payment taken under another key has none here. */
export async function readRefunds(intentId: string): Promise<RefundAtStripe[]> {
  const refunds = await stripe()
    .refunds.list({ payment_intent: intentId, limit: 100 })
    .autoPagingToArray({ limit: 10_000 })
    .catch(noneIfUnknown)
  return refunds.reverse().map(toRefund)
}

export async function createRefund(
  intentId: string,
  pence: number,
  id: string,
): Promise<RefundAtStripe> {
  const params = { payment_intent: intentId, amount: pence, metadata: { [ASKED_AS]: id } }
  return toRefund(await stripe().refunds.create(params, { idempotencyKey: id }))
}
