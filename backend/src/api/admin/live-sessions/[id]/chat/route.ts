import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../../../contracts/admin-lists"
import type { ModeratedRow } from "../../../../../contracts/moderation"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf } from "../../../../../lib/requests"
import { searchChat } from "../../../../../queries/moderation"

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
