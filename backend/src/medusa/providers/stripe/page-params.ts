import type Stripe from "stripe"
import type { PageRequest } from "./payment-data"

// Stripe's least is 30 minutes. The shorter the page lives, the less prices and stock can drift.
const PAGE_LIFE_SECONDS = 35 * 60

// To Stripe, as to the card schemes, the Crown Dependencies are countries of their own.
const ISLANDS: Record<string, string> = { JE: "JE", GY: "GG", IM: "IM" }

function shippingOf({
  recipient,
}: PageRequest): Stripe.Checkout.SessionCreateParams.PaymentIntentData.Shipping | undefined {
  if (!recipient) return undefined
  const { name, address: line1, city, postcode } = recipient
  const country = ISLANDS[postcode.slice(0, 2)] ?? "GB"
  return { name, address: { line1, city, postal_code: postcode, country } }
}

export function pageParams(
  request: PageRequest,
  pence: number,
): Stripe.Checkout.SessionCreateParams {
  const { order, origin } = request
  const metadata = { checkout_id: request.checkoutId, ...(order && { order_id: order.id }) }
  return {
    mode: "payment",
    // On by default in new accounts, where it makes Stripe the seller and refuses a page like this.
    managed_payments: { enabled: false },
    allowed_payment_method_types: ["card"],
    // One line: rounded unit prices need not add up to the total, and Stripe takes 100 at most.
    line_items: [
      {
        quantity: 1,
        price_data: {
          currency: "gbp",
          unit_amount: pence,
          product_data: { name: request.title, description: request.summary },
        },
      },
    ],
    customer_email: request.email || undefined,
    client_reference_id: request.checkoutId,
    metadata,
    payment_intent_data: {
      capture_method: "manual",
      description: request.title,
      metadata,
      shipping: shippingOf(request),
    },
    expires_at: Math.floor(Date.now() / 1000) + PAGE_LIFE_SECONDS,
    success_url: order
      ? `${origin}${order.path}&paid`
      : `${origin}/checkout/return?session_id={CHECKOUT_SESSION_ID}`,
    cancel_url: origin + (order?.path ?? "/checkout?payment=cancelled"),
  }
}
