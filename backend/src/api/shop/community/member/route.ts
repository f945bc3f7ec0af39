import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Standing } from "../../../../contracts/community"
import { parseOrRefuse } from "../../../../lib/refusal"
import { requireShopper, shopperOf } from "../../../../lib/requests"
import { findMember, requireOpenForum, standingOf } from "../../../../queries/community/members"
import { chooseName } from "../../../../workflows/community/member"
import { nameSchema } from "../../../../workflows/community/post-input"

export async function GET(req: MedusaRequest, res: MedusaResponse<Standing>): Promise<void> {
  await requireOpenForum(req.scope)
  const shopper = shopperOf(req)
  res.json(standingOf(shopper, await findMember(req.scope, shopper)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await chooseName(req.scope, requireShopper(req), parseOrRefuse(nameSchema, req.body).name)
  res.json({})
}
