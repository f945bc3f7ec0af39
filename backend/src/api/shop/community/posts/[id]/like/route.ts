import { shopperOf } from "#features/accounts"
import { requireMember, setLike } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/community/posts/:id/like", async (req) => {
  const member = await requireMember(req.scope, shopperOf(req))
  await setLike(req.scope, member, req.params.id, req.input().wanted)
})
