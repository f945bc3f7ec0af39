// The product page's script imports this file, so it must stay free of zod.

export const MAX_STARS = 5
export const MAX_REVIEW_LENGTH = 2000
export const MAX_REMOVAL_REASON_LENGTH = 500
export const REVIEWS_PER_PAGE = 10

export interface Review {
  id: string
  /** A first name and an initial. */
  author: string
  stars: number
  text: string
  postedAt: string
  edited: boolean
}

/** Only a published review is shown to others and counted. */
export type ReviewStatus = "published" | "removed" | "orderCancelled"

export interface OwnReview extends Review {
  status: ReviewStatus
  removalReason: string | null
}

export interface ProductReviews {
  reviews: Review[]
  page: number
  pageCount: number
  own: OwnReview | null
  /** The name that the shopper's review would carry, or null if they may not write one. */
  writesAs: string | null
}

/** A review as the dashboard lists it. */
export interface ReviewRow extends OwnReview {
  productId: string
  productName: string
  orderId: string
}
