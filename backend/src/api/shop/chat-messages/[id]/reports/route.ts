import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { reportSchema } from "#contracts/community/inputs"
import { reportMessage } from "#features/live"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await reportMessage(req.scope, paramOf(req, "id"), parseOrRefuse(reportSchema, req.body).reason)
  res.json({})
}
