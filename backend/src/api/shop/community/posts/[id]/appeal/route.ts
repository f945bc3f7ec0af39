import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { appealSchema } from "#contracts/community/inputs"
import { requireShopper } from "#features/accounts"
import { appealPost, findMember } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await findMember(req.scope, requireShopper(req))
  const { appeal } = parseOrRefuse(appealSchema, req.body)
  await appealPost(req.scope, member?.id ?? null, paramOf(req, "id"), appeal)
  res.json({})
}
