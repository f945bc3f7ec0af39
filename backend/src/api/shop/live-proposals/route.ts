import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { proposalSchema } from "../../../contracts/live-forms"
import { parseOrRefuse } from "../../../lib/refusal"
import { requireShopper } from "../../../lib/requests"
import { proposeSession } from "../../../workflows/live/proposals"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await proposeSession(req.scope, requireShopper(req), parseOrRefuse(proposalSchema, req.body))
  res.json({})
}
