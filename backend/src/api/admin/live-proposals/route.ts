import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { pageQuerySchema } from "../../../contracts/admin-lists"
import type { ProposalRow } from "../../../contracts/live"
import { parseOrRefuse } from "../../../lib/refusal"
import { listProposals } from "../../../queries/live-sessions"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ProposalRow>>,
): Promise<void> {
  res.json(await listProposals(req.scope, parseOrRefuse(pageQuerySchema, req.query)))
}
