import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "#features/accounts"
import { deletePost, findMember } from "#features/community"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await findMember(req.scope, requireShopper(req))
  res.json({ threadRemains: await deletePost(req.scope, member?.id ?? null, paramOf(req, "id")) })
}
