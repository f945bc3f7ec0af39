import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PostPlace } from "#contracts/community/forum"
import { replySchema } from "#contracts/community/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { shopperOf } from "../../../../../../features/accounts/identify-shopper"
import { requireMember } from "../../../../../../features/community/member"
import { reply } from "../../../../../../features/community/write-post"

export async function POST(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  res.json(await reply(req.scope, member, paramOf(req, "id"), parseOrRefuse(replySchema, req.body)))
}
