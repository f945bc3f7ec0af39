import { readManagedOrder, updateOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders/:id", (req) =>
  readManagedOrder(req.scope, req.params.id),
)

export const POST = handle("POST /admin/shop-orders/:id", async (req) => {
  const update = req.input()
  await updateOrder(req.scope, req.params.id, update, req.auth_context.actor_id)
  return readManagedOrder(req.scope, req.params.id)
})
