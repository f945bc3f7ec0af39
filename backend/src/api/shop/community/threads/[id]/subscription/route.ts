import { requireShopper } from "#features/accounts"
import { findMember, requireMember, subscribe, unsubscribe } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/community/threads/:id/subscription", async (req) => {
  const [shopper, id] = [requireShopper(req), req.params.id]
  if (req.input().wanted) {
    await subscribe(req.scope, await requireMember(req.scope, shopper), id)
  } else {
    const member = await findMember(req.scope, shopper)
    if (member) await unsubscribe(req.scope, member.id, id)
  }
})
