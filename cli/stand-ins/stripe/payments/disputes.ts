import type Stripe from "stripe"
import { type Dispute, newId, nowInSeconds } from "../state/objects"
import type { Outcome, PaidPayment } from "../state/store"
import { StripeError } from "../stripe-error"
import { newEvent } from "./events"

export const DISPUTE_STATUSES = [
  "warning_needs_response",
  "warning_closed",
  "needs_response",
  "under_review",
  "won",
  "lost",
] as const satisfies Stripe.Dispute.Status[]
type DisputeStatus = (typeof DISPUTE_STATUSES)[number]

const ENDED: Stripe.Dispute.Status[] = ["warning_closed", "won", "lost"]

/** Opens the payment's dispute, or moves it on. Only an inquiry, or a win, leaves the charge refundable. */
export function moveDispute(
  payment: PaidPayment,
  status: DisputeStatus,
  amount?: number,
): Outcome<Dispute> {
  const { intent, dispute: before } = payment
  if (intent.status !== "succeeded")
    throw new StripeError("Only a captured payment can be disputed.")
  const dispute: Dispute = {
    id: newId("du"),
    object: "dispute",
    amount: amount ?? intent.amount_received,
    charge: intent.latest_charge,
    created: nowInSeconds(),
    currency: intent.currency,
    livemode: false,
    payment_intent: intent.id,
    reason: "product_not_received",
    ...before,
    status,
    is_charge_refundable: status === "won" || status.startsWith("warning_"),
  }
  const moved = ENDED.includes(status) ? "charge.dispute.closed" : "charge.dispute.updated"
  const events = [newEvent(payment, before ? moved : "charge.dispute.created", dispute)]
  return { result: dispute, change: { payment: { ...payment, dispute }, events } }
}

/** The merchant gives it up. */
export function closeDispute(payment: PaidPayment): Outcome<Dispute> {
  if (ENDED.includes(payment.dispute?.status ?? "lost"))
    throw new StripeError("This dispute is already closed.")
  return moveDispute(payment, "lost")
}
