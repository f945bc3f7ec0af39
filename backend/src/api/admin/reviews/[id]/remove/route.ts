import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { removalSchema } from "#contracts/reviews/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { removeReview } from "../../../../../features/reviews/change-review"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { reason } = parseOrRefuse(removalSchema, req.body)
  await removeReview(req.scope, paramOf(req, "id"), reason)
  res.json({})
}
