import type { z } from "zod"
import { type Charge, type Intent, newId, nowInSeconds, type Refund } from "../state/objects"
import type { Outcome, PaidPayment } from "../state/store"
import { StripeError } from "../stripe-error"
import { newEvent } from "./events"
import type { refundCreateParams } from "./params"

export const REFUND_STATUSES = [
  "pending",
  "requires_action",
  "succeeded",
  "failed",
  "canceled",
] as const
export type RefundStatus = (typeof REFUND_STATUSES)[number]

function isLive({ status }: Refund): boolean {
  return status !== "failed" && status !== "canceled"
}

function standing(status: RefundStatus): Pick<Refund, "status" | "failure_reason"> {
  return { status, ...(status === "failed" && { failure_reason: "expired_or_canceled_card" }) }
}

export function createRefund(
  payment: PaidPayment,
  params: z.output<typeof refundCreateParams>,
  status: RefundStatus = "succeeded",
): Outcome<Refund> {
  const { intent, refunds } = payment
  if (intent.status !== "succeeded") {
    throw new StripeError(
      `This PaymentIntent has no captured charge to refund: it has a status of ${intent.status}.`,
    )
  }
  if (payment.dispute && !payment.dispute.is_charge_refundable) {
    throw new StripeError(
      `Charge ${intent.latest_charge} has been charged back; cannot issue a refund.`,
      { code: "charge_disputed" },
    )
  }
  const refundedBefore = refunds.filter(isLive).reduce((sum, refund) => sum + refund.amount, 0)
  const remainder = intent.amount_received - refundedBefore
  if (remainder === 0) {
    throw new StripeError(`Charge ${intent.latest_charge} has already been refunded.`, {
      code: "charge_already_refunded",
    })
  }
  const amount = params.amount ?? remainder
  if (amount > remainder) {
    throw new StripeError(`The refund (${amount}p) is more than remains (${remainder}p).`, {
      param: "amount",
    })
  }

  const refund: Refund = {
    id: newId("re"),
    object: "refund",
    amount,
    charge: intent.latest_charge,
    created: nowInSeconds(),
    currency: intent.currency,
    metadata: params.metadata ?? {},
    payment_intent: intent.id,
    reason: params.reason ?? null,
    ...standing(status),
  }
  const events = [
    newEvent(payment, "refund.created", refund),
    newEvent(payment, "charge.refunded", refundedCharge(intent, refundedBefore + amount)),
  ]
  return {
    result: refund,
    change: { payment: { ...payment, refunds: [...refunds, refund] }, events },
  }
}

/** As when a pending refund is paid, or a bank sends a paid one back days later. */
export function moveRefund(
  payment: PaidPayment,
  id: string,
  status: RefundStatus,
): Outcome<Refund> {
  const before = payment.refunds.find((refund) => refund.id === id)
  if (!before || !isLive(before)) throw new StripeError(`Refund ${id} cannot change.`)
  const refund = { ...before, ...standing(status) }
  const refunds = payment.refunds.map((other) => (other === before ? refund : other))
  const events = [
    newEvent(payment, status === "failed" ? "refund.failed" : "refund.updated", refund),
  ]
  return { result: refund, change: { payment: { ...payment, refunds }, events } }
}

function refundedCharge(intent: Intent, amountRefunded: number): Charge {
  return {
    id: intent.latest_charge,
    object: "charge",
    amount: intent.amount,
    amount_captured: intent.amount_received,
    amount_refunded: amountRefunded,
    captured: true,
    created: intent.created,
    currency: intent.currency,
    description: intent.description,
    livemode: false,
    metadata: intent.metadata,
    paid: true,
    payment_intent: intent.id,
    refunded: amountRefunded === intent.amount_received,
    status: "succeeded",
  }
}
