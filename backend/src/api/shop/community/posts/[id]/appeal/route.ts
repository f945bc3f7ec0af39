import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../../lib/refusal"
import { paramOf, requireShopper } from "../../../../../../lib/requests"
import { findMember } from "../../../../../../queries/community/members"
import { appealPost } from "../../../../../../workflows/community/own-post"
import { appealSchema } from "../../../../../../workflows/community/post-input"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await findMember(req.scope, requireShopper(req))
  const { appeal } = parseOrRefuse(appealSchema, req.body)
  await appealPost(req.scope, member?.id ?? null, paramOf(req, "id"), appeal)
  res.json({})
}
