import type Stripe from "stripe"
import type { z } from "zod"
import { newId, nowInSeconds, type Charge, type Intent, type Refund } from "../state/objects"
import type { Outcome, PaidPayment } from "../state/store"
import { StripeError } from "../stripe-error"
import { newEvent } from "./events"
import type { refundCreateParams, refundListParams } from "./params"

export function createRefund(
  payment: PaidPayment,
  params: z.output<typeof refundCreateParams>,
): Outcome<Refund> {
  const { intent, refunds } = payment
  if (intent.status !== "succeeded") {
    throw new StripeError(
      `This PaymentIntent has no captured charge to refund: it has a status of ${intent.status}.`,
    )
  }
  const refundedBefore = refunds.reduce((sum, refund) => sum + refund.amount, 0)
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
    status: "succeeded",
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

export function listRefunds(
  payments: PaidPayment[],
  { limit = 10, starting_after }: z.output<typeof refundListParams>,
): Stripe.ApiList<Refund> {
  const newestFirst = payments
    .flatMap(({ refunds }) => refunds)
    .sort((a, b) => a.created - b.created)
    .reverse()
  const start = newestFirst.findIndex((refund) => refund.id === starting_after) + 1
  if (starting_after && start === 0) {
    throw new StripeError(`No such refund: '${starting_after}'`, {
      code: "resource_missing",
      param: "starting_after",
    })
  }
  return {
    object: "list",
    url: "/v1/refunds",
    data: newestFirst.slice(start, start + limit),
    has_more: start + limit < newestFirst.length,
  }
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
