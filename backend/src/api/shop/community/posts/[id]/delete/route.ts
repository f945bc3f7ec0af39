import { requireShopper } from "#features/accounts"
import { deletePost, findMember } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/community/posts/:id/delete", async (req) => {
  const member = await findMember(req.scope, requireShopper(req))
  return { threadRemains: await deletePost(req.scope, member?.id ?? null, req.params.id) }
})
