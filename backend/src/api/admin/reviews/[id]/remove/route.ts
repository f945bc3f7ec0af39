import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { removalSchema } from "#contracts/reviews/inputs"
import { removeReview } from "#features/reviews"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { reason } = parseOrRefuse(removalSchema, req.body)
  await removeReview(req.scope, paramOf(req, "id"), reason)
  res.json({})
}
