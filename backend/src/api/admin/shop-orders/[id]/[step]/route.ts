import { takeStep, toManagedOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/:step", async (req) => {
  const asked = { ...req.input(), authorId: req.auth_context.actor_id }
  return toManagedOrder(req.scope, await takeStep(req.scope, req.params.id, req.params.step, asked))
})
