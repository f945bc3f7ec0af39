import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PostPlace } from "#contracts/community/forum"
import { replySchema } from "#contracts/community/inputs"
import { shopperOf } from "#features/accounts"
import { reply, requireMember } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  res.json(await reply(req.scope, member, paramOf(req, "id"), parseOrRefuse(replySchema, req.body)))
}
