import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { endSession } from "#features/live"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await endSession(req.scope, paramOf(req, "id"))
  res.json({})
}
