import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { requireShopper } from "../../../../../../features/accounts/identify-shopper"
import { deletePost } from "../../../../../../features/community/own-post"
import { findMember } from "../../../../../../features/community/read-members"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await findMember(req.scope, requireShopper(req))
  res.json({ threadRemains: await deletePost(req.scope, member?.id ?? null, paramOf(req, "id")) })
}
