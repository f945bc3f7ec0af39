import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { proposalSchema } from "#contracts/live/inputs"
import { requireShopper } from "#features/accounts"
import { proposeSession } from "#features/live"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await proposeSession(req.scope, requireShopper(req), parseOrRefuse(proposalSchema, req.body))
  res.json({})
}
