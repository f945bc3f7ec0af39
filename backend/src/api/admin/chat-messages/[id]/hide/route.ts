import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { setMessageHidden } from "#features/live"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setMessageHidden(req.scope, paramOf(req, "id"), true)
  res.json({})
}
