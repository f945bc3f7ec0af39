import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { judgePost } from "#features/community"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await judgePost(req.scope, paramOf(req, "id"), null)
  res.json({})
}
