import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf, requireShopper } from "../../../../../../lib/requests"
import { findMember } from "../../../../../../queries/community/members"
import { deletePost } from "../../../../../../workflows/community/own-post"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await findMember(req.scope, requireShopper(req))
  res.json({ threadRemains: await deletePost(req.scope, member?.id ?? null, paramOf(req, "id")) })
}
