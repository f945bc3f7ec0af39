import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { judgeMessage } from "../../../../../features/community/moderate"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await judgeMessage(req.scope, paramOf(req, "id"), false)
  res.json({})
}
