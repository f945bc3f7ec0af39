import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf } from "../../../../../lib/requests"
import { removeReview } from "../../../../../workflows/reviews/change-review"
import { removalSchema } from "../../../../../workflows/reviews/review-input"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { reason } = parseOrRefuse(removalSchema, req.body)
  await removeReview(req.scope, paramOf(req, "id"), reason)
  res.json({})
}
