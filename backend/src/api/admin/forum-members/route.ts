import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { MemberRow } from "../../../contracts/moderation"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchMembers } from "../../../queries/moderation"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<MemberRow>>,
): Promise<void> {
  res.json(await searchMembers(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
