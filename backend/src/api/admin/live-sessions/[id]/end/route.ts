import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../../lib/requests"
import { endSession } from "../../../../../workflows/live/sessions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await endSession(req.scope, paramOf(req, "id"))
  res.json({})
}
