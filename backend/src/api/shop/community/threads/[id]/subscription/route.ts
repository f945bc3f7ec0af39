import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { wantedSchema } from "#contracts/community/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { requireShopper } from "../../../../../../features/accounts/identify-shopper"
import { requireMember } from "../../../../../../features/community/member"
import { subscribe } from "../../../../../../features/community/reactions"
import { findMember } from "../../../../../../features/community/read-members"
import { unsubscribe } from "../../../../../../features/community/reply-mails"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const [shopper, id] = [requireShopper(req), paramOf(req, "id")]
  if (parseOrRefuse(wantedSchema, req.body).wanted) {
    await subscribe(req.scope, await requireMember(req.scope, shopper), id)
  } else {
    const member = await findMember(req.scope, shopper)
    if (member) await unsubscribe(req.scope, member.id, id)
  }
  res.json({})
}
