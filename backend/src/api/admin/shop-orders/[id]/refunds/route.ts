import { changeRealOrder, refundNamed, toManagedOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/refunds", async (req) => {
  const input = req.input()
  const asker = { authorId: req.auth_context.actor_id, key: input.key }
  const order = await changeRealOrder(req.scope, req.params.id, asker, (order) =>
    refundNamed(order, input),
  )
  return toManagedOrder(req.scope, order)
})
