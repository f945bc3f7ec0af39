import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../../lib/refusal"
import { paramOf, shopperOf } from "../../../../../../lib/requests"
import { requireMember } from "../../../../../../workflows/community/member"
import { wantedSchema } from "../../../../../../workflows/community/post-input"
import { setLike } from "../../../../../../workflows/community/reactions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  await setLike(req.scope, member, paramOf(req, "id"), parseOrRefuse(wantedSchema, req.body).wanted)
  res.json({})
}
