import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf } from "../../../../../lib/requests"
import { reasonSchema, setSuspension } from "../../../../../workflows/moderation"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setSuspension(req.scope, paramOf(req, "id"), parseOrRefuse(reasonSchema, req.body).reason)
  res.json({})
}
