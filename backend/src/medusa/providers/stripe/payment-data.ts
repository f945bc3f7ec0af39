export const STRIPE_PROVIDER_ID = "pp_stripe-checkout_stripe"

/** What a payment page shows, and where it sends the shopper back to. */
export interface PageRequest {
  checkoutId: string
  /** For an order that exists already, the signed address of its page. */
  order?: { id: string; path: string }
  email: string
  title: string
  summary: string
  origin: string
  /** Null for an order that is collected. */
  recipient: { name: string; address: string; city: string; postcode: string } | null
}
