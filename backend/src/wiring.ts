import { closePaymentPages } from "./features/cart/cart-lock"
import { ratingsOf } from "./features/catalogue/read-products"
import { afterPayment, closeCheckouts } from "./features/checkout/settle-checkout"
import { writeUpOrder } from "./features/orders/write-up-order"
import { readRatings } from "./features/reviews/read-reviews"

/** Joins each registration point to the feature above that fills it. */
export function wireFeatures(): void {
  ratingsOf.register(readRatings)
  closePaymentPages.register(closeCheckouts)
  afterPayment.register(writeUpOrder)
}
