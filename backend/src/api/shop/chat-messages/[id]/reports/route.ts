import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { reportSchema } from "#contracts/community/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { reportMessage } from "../../../../../features/live/chat"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await reportMessage(req.scope, paramOf(req, "id"), parseOrRefuse(reportSchema, req.body).reason)
  res.json({})
}
