import { closePaymentPages } from "#features/cart"
import { ratingsOf } from "#features/catalogue"
import { afterPlacing, closeCheckouts } from "#features/checkout"
import { recordCheckout } from "#features/orders"
import { readRatings } from "#features/reviews"

/** Joins each registration point to the feature above that fills it. */
export function wireFeatures(): void {
  ratingsOf.register(readRatings)
  closePaymentPages.register(closeCheckouts)
  afterPlacing.register(recordCheckout)
}
