import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { ReviewRow } from "../../../contracts/reviews"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchReviews } from "../../../queries/reviews"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ReviewRow>>,
): Promise<void> {
  res.json(await searchReviews(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
