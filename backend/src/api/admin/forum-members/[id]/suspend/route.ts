import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { reasonSchema } from "#contracts/community/inputs"
import { setSuspension } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setSuspension(req.scope, paramOf(req, "id"), parseOrRefuse(reasonSchema, req.body).reason)
  res.json({})
}
