import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../../lib/requests"
import { judgeMessage } from "../../../../../workflows/moderation"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await judgeMessage(req.scope, paramOf(req, "id"), false)
  res.json({})
}
