import { nowInSeconds, type Intent, type Session } from "../state/objects"
import type { Outcome, PaidPayment } from "../state/store"
import { StripeError } from "../stripe-error"
import { newEvent } from "./events"

export function updateIntent(
  payment: PaidPayment,
  { description, metadata }: Partial<Pick<Intent, "description" | "metadata">>,
): Outcome<Intent> {
  const intent: Intent = {
    ...payment.intent,
    description: description ?? payment.intent.description,
    metadata: { ...payment.intent.metadata, ...metadata },
  }
  return { result: intent, change: { payment: { ...payment, intent } } }
}

export function captureIntent(
  payment: PaidPayment,
  amount: number = payment.intent.amount_capturable,
): Outcome<Intent> {
  checkHeld(payment.intent, "captured")
  if (amount > payment.intent.amount_capturable) {
    throw new StripeError("The amount to capture is more than the amount held.", {
      code: "amount_too_large",
      param: "amount_to_capture",
    })
  }
  const intent: Intent = {
    ...payment.intent,
    amount_capturable: 0,
    amount_received: amount,
    status: "succeeded",
  }
  const session: Session = { ...payment.session, payment_status: "paid" }
  const captured = { ...payment, session, intent, captures: payment.captures + 1 }
  const events = [newEvent(payment, "payment_intent.succeeded", intent)]
  return { result: intent, change: { payment: captured, events } }
}

export function cancelIntent(
  payment: PaidPayment,
  reason: Intent["cancellation_reason"],
): Outcome<Intent> {
  checkHeld(payment.intent, "cancelled")
  const intent: Intent = {
    ...payment.intent,
    amount_capturable: 0,
    canceled_at: nowInSeconds(),
    cancellation_reason: reason,
    status: "canceled",
  }
  const events = [newEvent(payment, "payment_intent.canceled", intent)]
  return { result: intent, change: { payment: { ...payment, intent }, events } }
}

function checkHeld({ status }: Intent, action: string): void {
  if (status !== "requires_capture") {
    throw new StripeError(`This PaymentIntent cannot be ${action}: it has a status of ${status}.`, {
      code: "payment_intent_unexpected_state",
    })
  }
}
