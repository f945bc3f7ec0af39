import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ThreadPage } from "#contracts/community/forum"
import { shopperOf } from "#features/accounts"
import { readThreadPage } from "#features/community"
import { paramOf, searchParamsOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ThreadPage>): Promise<void> {
  const page = Math.trunc(Number(searchParamsOf(req).get("page"))) || 1
  res.json(await readThreadPage(req.scope, shopperOf(req), paramOf(req, "id"), page))
}
