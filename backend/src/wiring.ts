import { ratingsOf } from "./features/catalogue/read-products"
import { readRatings } from "./features/reviews/read-reviews"

/** Joins each registration point to the feature above that fills it. */
export function wireFeatures(): void {
  ratingsOf.register(readRatings)
}
