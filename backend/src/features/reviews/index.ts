export { deleteOwnReview, removeReview, restoreReview, saveReview } from "./change-review"
export { personalReviews } from "./personal-reviews"
export { readProductReviews, readRatings, searchReviews } from "./read-reviews"
export { reviewedProduct } from "./reviewed-product"
