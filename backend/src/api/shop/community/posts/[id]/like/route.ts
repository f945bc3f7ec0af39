import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { wantedSchema } from "#contracts/community/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { shopperOf } from "../../../../../../features/accounts/identify-shopper"
import { requireMember } from "../../../../../../features/community/member"
import { setLike } from "../../../../../../features/community/reactions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  await setLike(req.scope, member, paramOf(req, "id"), parseOrRefuse(wantedSchema, req.body).wanted)
  res.json({})
}
