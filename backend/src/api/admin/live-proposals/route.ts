import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { pageQuerySchema } from "#contracts/common/paging"
import type { ProposalRow } from "#contracts/live/session"
import { listProposals } from "#features/live"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ProposalRow>>,
): Promise<void> {
  res.json(await listProposals(req.scope, parseOrRefuse(pageQuerySchema, req.query)))
}
