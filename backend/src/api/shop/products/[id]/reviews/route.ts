import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductReviews } from "../../../../../contracts/reviews"
import { REVIEWS_PER_PAGE } from "../../../../../contracts/reviews"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { requireShopper, searchParamsOf, shopperOf } from "../../../../../lib/requests"
import { findPurchase, readOwnReview, readPublishedReviews } from "../../../../../queries/reviews"
import { authorName } from "../../../../../workflows/reviews/author-name"
import { saveReview } from "../../../../../workflows/reviews/change-review"
import { reviewSchema } from "../../../../../workflows/reviews/review-input"
import { reviewedProduct } from "./reviewed-product"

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
