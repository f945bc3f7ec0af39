import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { reviewSchema } from "#contracts/reviews/inputs"
import type { ProductReviews } from "#contracts/reviews/review"
import { REVIEWS_PER_PAGE } from "#contracts/reviews/review"
import { requireShopper, shopperOf } from "#features/accounts"
import {
  authorName,
  findPurchase,
  readOwnReview,
  readPublishedReviews,
  reviewedProduct,
  saveReview,
} from "#features/reviews"
import { parseOrRefuse } from "#platform/refusal"
import { searchParamsOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ProductReviews>): Promise<void> {
  const [{ id, rating }, shopper] = [reviewedProduct(req), shopperOf(req)]
  const pageCount = Math.ceil((rating?.count ?? 0) / REVIEWS_PER_PAGE)
  const wanted = Math.trunc(Number(searchParamsOf(req).get("page"))) || 1
  const page = Math.max(1, Math.min(wanted, pageCount))
  const [reviews, own, orderId] = await Promise.all([
    rating ? readPublishedReviews(req.scope, id, page) : [],
    shopper && readOwnReview(req.scope, shopper, id),
    shopper && findPurchase(req.scope, shopper, id),
  ])
  const writesAs = shopper && orderId && own?.status !== "removed" ? authorName(shopper.name) : null
  res.json({ reviews, page, pageCount, own, writesAs })
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  const { id } = reviewedProduct(req)
  await saveReview(req.scope, shopper, id, parseOrRefuse(reviewSchema, req.body))
  res.json({})
}
