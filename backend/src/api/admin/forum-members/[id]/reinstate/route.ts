import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../../lib/requests"
import { setSuspension } from "../../../../../workflows/moderation"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setSuspension(req.scope, paramOf(req, "id"), null)
  res.json({})
}
