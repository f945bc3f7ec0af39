import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { ModeratedRow } from "../../../contracts/moderation"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchPosts } from "../../../queries/moderation"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ModeratedRow>>,
): Promise<void> {
  res.json(await searchPosts(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
