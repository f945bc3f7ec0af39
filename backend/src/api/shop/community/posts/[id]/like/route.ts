import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { wantedSchema } from "#contracts/community/inputs"
import { shopperOf } from "#features/accounts"
import { requireMember, setLike } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  await setLike(req.scope, member, paramOf(req, "id"), parseOrRefuse(wantedSchema, req.body).wanted)
  res.json({})
}
