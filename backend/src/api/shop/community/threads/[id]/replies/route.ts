import { shopperOf } from "#features/accounts"
import { reply, requireMember } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/community/threads/:id/replies", async (req) => {
  const member = await requireMember(req.scope, shopperOf(req))
  return reply(req.scope, member, req.params.id, req.input())
})
