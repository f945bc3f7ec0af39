import { requireShopper } from "#features/accounts"
import { appealPost, findMember } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/community/posts/:id/appeal", async (req) => {
  const member = await findMember(req.scope, requireShopper(req))
  const { appeal } = req.input()
  await appealPost(req.scope, member?.id ?? null, req.params.id, appeal)
})
