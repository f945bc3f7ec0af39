import { requireShopper } from "#features/accounts"
import { deleteOwnReview, reviewedProduct } from "#features/reviews"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/products/:id/reviews/delete", (req) =>
  deleteOwnReview(req.scope, requireShopper(req), reviewedProduct(req.params.id).id),
)
