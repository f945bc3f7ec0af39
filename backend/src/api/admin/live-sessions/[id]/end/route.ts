import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { endSession } from "../../../../../features/live/sessions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await endSession(req.scope, paramOf(req, "id"))
  res.json({})
}
