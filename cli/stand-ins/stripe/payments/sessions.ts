import type { z } from "zod"
import { newId, nowInSeconds, type Intent, type Session } from "../state/objects"
import type { Line, Outcome, Payment } from "../state/store"
import { StripeError } from "../stripe-error"
import { newEvent } from "./events"
import type { sessionCreateParams } from "./params"

export const PAGE_PATH = "/demo-payment"

const SHORTEST_LIFE_SECONDS = 30 * 60
const LONGEST_LIFE_SECONDS = 24 * 60 * 60
const MINIMUM_PENCE = 30
const MAXIMUM_PENCE = 99_999_999

export function createSession(
  params: z.output<typeof sessionCreateParams>,
  publicUrl: string,
): Outcome<Session> {
  // As in a new account, where it is on unless each session turns it off.
  if (params.managed_payments?.enabled !== false) {
    throw new StripeError("This session cannot be used with Managed Payments.", {
      param: "managed_payments",
    })
  }
  const lines = params.line_items.map(({ quantity, price_data }): Line => ({
    ...price_data.product_data,
    quantity,
    amount: quantity * price_data.unit_amount,
  }))
  const total = lines.reduce((sum, line) => sum + line.amount, 0)
  checkTotal(total)

  const created = nowInSeconds()
  const expiresAt = params.expires_at ?? created + LONGEST_LIFE_SECONDS
  checkLifetime(expiresAt - created)

  const id = newId("cs_test")
  const session: Session = {
    id,
    object: "checkout.session",
    allowed_payment_method_types: params.allowed_payment_method_types ?? null,
    amount_subtotal: total,
    amount_total: total,
    cancel_url: params.cancel_url ?? null,
    client_reference_id: params.client_reference_id ?? null,
    created,
    currency: "gbp",
    customer_email: params.customer_email ?? null,
    expires_at: expiresAt,
    livemode: false,
    metadata: params.metadata ?? {},
    mode: "payment",
    payment_intent: null,
    payment_method_types: ["card"],
    payment_status: "unpaid",
    status: "open",
    success_url: params.success_url,
    ui_mode: "hosted_page",
    url: `${publicUrl}${PAGE_PATH}/${id}`,
  }
  const intentData = {
    capture_method: params.payment_intent_data?.capture_method ?? "automatic",
    description: params.payment_intent_data?.description ?? null,
    metadata: params.payment_intent_data?.metadata ?? {},
    shipping: params.payment_intent_data?.shipping,
  }
  const payment = { session, lines, intentData, intent: null, captures: 0, refunds: [] }
  return { result: session, change: { payment } }
}

export function expireSession(payment: Payment): Outcome<Session> {
  checkOpen(payment.session)
  const session: Session = { ...payment.session, status: "expired", url: null }
  const events = [newEvent(payment, "checkout.session.expired", session)]
  return { result: session, change: { payment: { ...payment, session }, events } }
}

export function paySession(payment: Payment): Outcome<Session> {
  checkOpen(payment.session)
  const amount = payment.session.amount_total
  const isHold = payment.intentData.capture_method === "manual"
  const intent: Intent = {
    ...payment.intentData,
    id: newId("pi"),
    object: "payment_intent",
    amount,
    amount_capturable: isHold ? amount : 0,
    amount_received: isHold ? 0 : amount,
    canceled_at: null,
    cancellation_reason: null,
    created: nowInSeconds(),
    currency: "gbp",
    latest_charge: newId("ch"),
    livemode: false,
    payment_method_types: ["card"],
    status: isHold ? "requires_capture" : "succeeded",
  }
  const session: Session = {
    ...payment.session,
    payment_intent: intent.id,
    payment_status: isHold ? "unpaid" : "paid",
    status: "complete",
    url: null,
  }
  const events = [
    ...(isHold ? [] : [newEvent(payment, "payment_intent.succeeded", intent)]),
    newEvent(payment, "checkout.session.completed", session),
  ]
  const paid = { ...payment, session, intent, captures: isHold ? 0 : 1 }
  return { result: session, change: { payment: paid, events } }
}

export function successAddress(session: Session): string {
  return session.success_url.replaceAll("{CHECKOUT_SESSION_ID}", session.id)
}

function checkOpen({ status }: Session): void {
  if (status !== "open") {
    throw new StripeError(`This Checkout Session is not open: it has a status of ${status}.`)
  }
}

function checkTotal(pence: number): void {
  if (pence < MINIMUM_PENCE) {
    throw new StripeError("The total must be at least £0.30.", { code: "amount_too_small" })
  }
  if (pence > MAXIMUM_PENCE) {
    throw new StripeError("The total must be at most £999,999.99.", { code: "amount_too_large" })
  }
}

function checkLifetime(seconds: number): void {
  if (seconds < SHORTEST_LIFE_SECONDS || seconds > LONGEST_LIFE_SECONDS) {
    throw new StripeError("expires_at must be between 30 minutes and 24 hours from now.", {
      param: "expires_at",
    })
  }
}
