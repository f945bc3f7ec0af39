import type { CartLine } from "../cart/cart"
import type { Breakdown } from "../common/money"
import type { CheckoutDetails } from "./details"

/** What the shopper agreed to pay for. Stored with the checkout, and never changed. */
export interface OrderSnapshot {
  lines: CartLine[]
  breakdown: Breakdown
  /** The shop's at the time of the quote, or "" if it had none. The oldest orders do not say. */
  vatNumber?: string
  delivery: { name: string; time: string; collection?: boolean }
  /** No real money: paid on the demo payment page, or with a Stripe test key. */
  demo: boolean
  /** Seeded with the demo shop. Nobody placed it, so it gets no documents or e-mails. */
  seeded?: true
  points: OrderPoints
  details: CheckoutDetails
}

export interface OrderPoints {
  earned: number
  spent: number
}

export function snapshotOf(checkout: { snapshot: object }): OrderSnapshot {
  return checkout.snapshot as OrderSnapshot
}
