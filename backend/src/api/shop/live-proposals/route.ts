import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { proposalSchema } from "#contracts/live/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { requireShopper } from "../../../features/accounts/identify-shopper"
import { proposeSession } from "../../../features/live/proposals"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await proposeSession(req.scope, requireShopper(req), parseOrRefuse(proposalSchema, req.body))
  res.json({})
}
