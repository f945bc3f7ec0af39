import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { setSuspension } from "#features/community"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setSuspension(req.scope, paramOf(req, "id"), null)
  res.json({})
}
