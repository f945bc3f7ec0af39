import { changeOrder, readOrder, toManagedOrder, updateOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders/:id", async (req) =>
  toManagedOrder(req.scope, await readOrder(req.scope, req.params.id)),
)

export const POST = handle("POST /admin/shop-orders/:id", async (req) => {
  const input = req.input()
  const asker = { authorId: req.auth_context.actor_id, key: input.key }
  const order = await changeOrder(req.scope, req.params.id, asker, (order) =>
    updateOrder(order, input),
  )
  return toManagedOrder(req.scope, order)
})
