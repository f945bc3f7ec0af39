import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Standing } from "#contracts/community/forum"
import { nameSchema } from "#contracts/community/inputs"
import { requireShopper, shopperOf } from "#features/accounts"
import { chooseName, findMember, requireOpenForum, standingOf } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<Standing>): Promise<void> {
  await requireOpenForum(req.scope)
  const shopper = shopperOf(req)
  res.json(standingOf(shopper, await findMember(req.scope, shopper)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await chooseName(req.scope, requireShopper(req), parseOrRefuse(nameSchema, req.body).name)
  res.json({})
}
