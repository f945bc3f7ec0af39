import { afterJoining, awaitsOldCustomers } from "#features/accounts"
import { closePaymentPages, readFirstOrder } from "#features/cart"
import { ratingsOf } from "#features/catalogue"
import { afterPlacing, closeCheckouts, placeOrder } from "#features/checkout"
import { outcomesOf } from "#features/content"
import { readOutcomes } from "#features/editorial"
import { importOtherFile } from "#features/import"
import { titleOfUnarchived } from "#features/live"
import { followGuest, hasUnclaimed, importOldFile } from "#features/old-shop"
import { followOrderById, placeCheckout, readFirstOf } from "#features/orders"
import { readRatings } from "#features/reviews"
import { awaitedFromSession } from "#features/videos"

/** Joins each registration point to the feature above that fills it. */
export function wireFeatures(): void {
  importOtherFile.register(importOldFile)
  afterJoining.register(followGuest)
  awaitsOldCustomers.register(hasUnclaimed)
  ratingsOf.register(readRatings)
  outcomesOf.register(readOutcomes)
  closePaymentPages.register(closeCheckouts)
  placeOrder.register(placeCheckout)
  afterPlacing.register(followOrderById)
  readFirstOrder.register(readFirstOf)
  awaitedFromSession.register(titleOfUnarchived)
}
