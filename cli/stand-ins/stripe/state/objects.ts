import { randomBytes } from "node:crypto"
import type Stripe from "stripe"

/** Typed so that an SDK upgrade fails to compile until someone has read the stand-in against it. */
export const API_VERSION: Stripe.LatestApiVersion = "2026-12-16.endive"

export type Session = Pick<
  Stripe.Checkout.Session,
  | "id"
  | "object"
  | "allowed_payment_method_types"
  | "amount_subtotal"
  | "amount_total"
  | "cancel_url"
  | "client_reference_id"
  | "created"
  | "currency"
  | "customer_email"
  | "expires_at"
  | "livemode"
  | "metadata"
  | "mode"
  | "payment_method_types"
  | "payment_status"
  | "status"
  | "success_url"
  | "ui_mode"
  | "url"
> & { amount_total: number; payment_intent: string | null; success_url: string }

export type Intent = Pick<
  Stripe.PaymentIntent,
  | "id"
  | "object"
  | "amount"
  | "amount_capturable"
  | "amount_received"
  | "canceled_at"
  | "cancellation_reason"
  | "capture_method"
  | "created"
  | "currency"
  | "description"
  | "livemode"
  | "metadata"
  | "payment_method_types"
  | "status"
> & { latest_charge: string; shipping?: Stripe.PaymentIntentCreateParams.Shipping }

export type Refund = Pick<
  Stripe.Refund,
  | "id"
  | "object"
  | "amount"
  | "charge"
  | "created"
  | "currency"
  | "failure_reason"
  | "metadata"
  | "payment_intent"
  | "reason"
  | "status"
>

export type Dispute = Pick<
  Stripe.Dispute,
  | "id"
  | "object"
  | "amount"
  | "charge"
  | "created"
  | "currency"
  | "is_charge_refundable"
  | "livemode"
  | "payment_intent"
  | "reason"
  | "status"
>

export type Charge = Pick<
  Stripe.Charge,
  | "id"
  | "object"
  | "amount"
  | "amount_captured"
  | "amount_refunded"
  | "captured"
  | "created"
  | "currency"
  | "description"
  | "livemode"
  | "metadata"
  | "paid"
  | "payment_intent"
  | "refunded"
  | "status"
>

export type EventObjects = {
  "checkout.session.completed": Session
  "checkout.session.expired": Session
  "payment_intent.succeeded": Intent
  "payment_intent.canceled": Intent
  "refund.created": Refund
  "refund.updated": Refund
  "refund.failed": Refund
  "charge.refunded": Charge
  "charge.dispute.created": Dispute
  "charge.dispute.updated": Dispute
  "charge.dispute.closed": Dispute
}

export type EventType = keyof EventObjects

export type WebhookEvent = Pick<
  Stripe.Event,
  "id" | "object" | "api_version" | "created" | "livemode" | "pending_webhooks" | "request" | "type"
> & { type: EventType; data: { object: EventObjects[EventType] } }

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(16).toString("hex")}`
}

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000)
}
