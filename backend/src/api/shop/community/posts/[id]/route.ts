import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PostPlace } from "#contracts/community/forum"
import { shopperOf } from "#features/accounts"
import {
  editPost,
  findMember,
  readPostPlace,
  requireMember,
  requireOpenForum,
} from "#features/community"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  await requireOpenForum(req.scope)
  const member = await findMember(req.scope, shopperOf(req))
  res.json(await readPostPlace(req.scope, paramOf(req, "id"), member?.id ?? null))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  res.json(await editPost(req.scope, member, paramOf(req, "id"), req.body))
}
