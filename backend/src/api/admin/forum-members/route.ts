import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { MemberRow } from "#contracts/community/moderation"
import { searchMembers } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<MemberRow>>,
): Promise<void> {
  res.json(await searchMembers(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
