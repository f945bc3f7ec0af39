export { deleteOwnReview, removeReview, saveReview } from "./change-review"
export { personalReviews } from "./personal-reviews"
export {
  findPurchase,
  readOwnReview,
  readPublishedReviews,
  readRatings,
  searchReviews,
} from "./read-reviews"
export { reviewedProduct } from "./reviewed-product"
export { authorName } from "./rules/author-name"
