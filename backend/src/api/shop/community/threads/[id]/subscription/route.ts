import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../../lib/refusal"
import { paramOf, requireShopper } from "../../../../../../lib/requests"
import { findMember } from "../../../../../../queries/community/members"
import { requireMember } from "../../../../../../workflows/community/member"
import { wantedSchema } from "../../../../../../workflows/community/post-input"
import { subscribe } from "../../../../../../workflows/community/reactions"
import { unsubscribe } from "../../../../../../workflows/community/reply-mails"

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
