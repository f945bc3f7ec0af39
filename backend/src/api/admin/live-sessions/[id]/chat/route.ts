import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { ModeratedRow } from "#contracts/community/moderation"
import { searchChat } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ModeratedRow>>,
): Promise<void> {
  res.json(
    await searchChat(
      req.scope,
      paramOf(req, "id"),
      parseOrRefuse(searchedPageQuerySchema, req.query),
    ),
  )
}
