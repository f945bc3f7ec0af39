import { changeRealOrder, takeShopPayment, toManagedOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/payments", async (req) => {
  const input = req.input()
  const asker = { authorId: req.auth_context.actor_id, key: input.key }
  const order = await changeRealOrder(req.scope, req.params.id, asker, (order, container) =>
    takeShopPayment(container, order, input.method, input.pence),
  )
  return toManagedOrder(req.scope, order)
})
