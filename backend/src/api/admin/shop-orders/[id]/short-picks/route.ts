import { readManagedOrder, refundShortPick } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/short-picks", async (req) => {
  const { id } = req.params
  await refundShortPick(req.scope, id, req.input(), req.auth_context.actor_id)
  return readManagedOrder(req.scope, id)
})
