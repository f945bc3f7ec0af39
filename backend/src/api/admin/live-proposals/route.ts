import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { pageQuerySchema } from "#contracts/common/paging"
import type { ProposalRow } from "#contracts/live/session"
import { parseOrRefuse } from "#platform/refusal"
import { listProposals } from "../../../features/live/read-sessions"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ProposalRow>>,
): Promise<void> {
  res.json(await listProposals(req.scope, parseOrRefuse(pageQuerySchema, req.query)))
}
