import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf } from "../../../../../lib/requests"
import { reportSchema } from "../../../../../workflows/community/file-report"
import { reportMessage } from "../../../../../workflows/live/chat"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await reportMessage(req.scope, paramOf(req, "id"), parseOrRefuse(reportSchema, req.body).reason)
  res.json({})
}
