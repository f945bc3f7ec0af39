import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PostPlace } from "../../../../../contracts/community"
import { paramOf, shopperOf } from "../../../../../lib/requests"
import { findMember, requireOpenForum } from "../../../../../queries/community/members"
import { readPostPlace } from "../../../../../queries/community/posts"
import { requireMember } from "../../../../../workflows/community/member"
import { editPost } from "../../../../../workflows/community/write-post"

export async function GET(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  await requireOpenForum(req.scope)
  const member = await findMember(req.scope, shopperOf(req))
  res.json(await readPostPlace(req.scope, paramOf(req, "id"), member?.id ?? null))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  res.json(await editPost(req.scope, member, paramOf(req, "id"), req.body))
}
