import type { AccountSummary } from "../accounts/account"
import type { CartSummary } from "../cart/cart"
import type { DeliveryTerms } from "../delivery/option"
import type { ShopDetails } from "./stored"

export type PaymentMode = "stripe" | "demo" | "off"

/** What the header and footer of every page need. */
export interface Frame {
  shop: ShopDetails
  delivery: DeliveryTerms[]
  payments: PaymentMode
  hasDemoData: boolean
  cart: CartSummary
  account: AccountSummary | null
}
