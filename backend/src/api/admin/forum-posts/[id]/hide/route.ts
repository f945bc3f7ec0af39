import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { reasonSchema } from "#contracts/community/inputs"
import { judgePost } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await judgePost(req.scope, paramOf(req, "id"), parseOrRefuse(reasonSchema, req.body).reason)
  res.json({})
}
