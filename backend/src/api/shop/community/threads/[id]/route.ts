import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ThreadPage } from "#contracts/community/forum"
import { paramOf, searchParamsOf } from "#platform/requests"
import { shopperOf } from "../../../../../features/accounts/identify-shopper"
import { readThreadPage } from "../../../../../features/community/read-posts"

export async function GET(req: MedusaRequest, res: MedusaResponse<ThreadPage>): Promise<void> {
  const page = Math.trunc(Number(searchParamsOf(req).get("page"))) || 1
  res.json(await readThreadPage(req.scope, shopperOf(req), paramOf(req, "id"), page))
}
