import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { setMessageHidden } from "../../../../../features/live/chat"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setMessageHidden(req.scope, paramOf(req, "id"), true)
  res.json({})
}
