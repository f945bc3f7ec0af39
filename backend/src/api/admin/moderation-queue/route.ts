import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { ModeratedRow } from "#contracts/community/moderation"
import { searchQueue } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ModeratedRow>>,
): Promise<void> {
  res.json(await searchQueue(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
