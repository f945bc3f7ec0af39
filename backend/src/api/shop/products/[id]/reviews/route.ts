import { requireShopper, shopperOf } from "#features/accounts"
import { readProductReviews, reviewedProduct, saveReview } from "#features/reviews"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/products/:id/reviews", (req) => {
  const product = reviewedProduct(req.params.id)
  return readProductReviews(req.scope, shopperOf(req), product, req.input().page)
})

export const POST = handle("POST /shop/products/:id/reviews", async (req) => {
  const shopper = requireShopper(req)
  const { id } = reviewedProduct(req.params.id)
  await saveReview(req.scope, shopper, id, req.input())
})
