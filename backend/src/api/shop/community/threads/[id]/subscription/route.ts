import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { wantedSchema } from "#contracts/community/inputs"
import { requireShopper } from "#features/accounts"
import { findMember, requireMember, subscribe, unsubscribe } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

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
