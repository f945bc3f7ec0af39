import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { ReviewRow } from "#contracts/reviews/review"
import { searchReviews } from "#features/reviews"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ReviewRow>>,
): Promise<void> {
  res.json(await searchReviews(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
