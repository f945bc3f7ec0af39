/** Why Stripe opens no payment page, in words for staff. */
export interface StripeFault {
  cause: string
  since: string
}

export type PaymentStart = { paymentUrl: string } | { orderId: string }

export type PaymentOutcome =
  | { status: "ordered"; orderId: string }
  /** Paid, and its order is being made. Ask again. */
  | { status: "received" }
  | { status: "unpaid" | "expired" | "pending" }
  | { status: "refused"; reason: string }

/** Where Stripe's payment pages are, unless the account has a domain of its own. */
export const STRIPE_PAGES = "https://checkout.stripe.com"
