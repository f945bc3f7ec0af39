import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ThreadPage } from "../../../../../contracts/community"
import { paramOf, searchParamsOf, shopperOf } from "../../../../../lib/requests"
import { readThreadPage } from "../../../../../queries/community/posts"

export async function GET(req: MedusaRequest, res: MedusaResponse<ThreadPage>): Promise<void> {
  const page = Math.trunc(Number(searchParamsOf(req).get("page"))) || 1
  res.json(await readThreadPage(req.scope, shopperOf(req), paramOf(req, "id"), page))
}
