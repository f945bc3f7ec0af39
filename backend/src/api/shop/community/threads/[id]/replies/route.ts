import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PostPlace } from "../../../../../../contracts/community"
import { parseOrRefuse } from "../../../../../../lib/refusal"
import { paramOf, shopperOf } from "../../../../../../lib/requests"
import { requireMember } from "../../../../../../workflows/community/member"
import { replySchema } from "../../../../../../workflows/community/post-input"
import { reply } from "../../../../../../workflows/community/write-post"

export async function POST(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  res.json(await reply(req.scope, member, paramOf(req, "id"), parseOrRefuse(replySchema, req.body)))
}
