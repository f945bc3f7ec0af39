import { moveSlot, readOrder, readSlotChoices, toManagedOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders/:id/slots", async (req) => ({
  slots: await readSlotChoices(req.scope, await readOrder(req.scope, req.params.id), "staff"),
}))

export const POST = handle("POST /admin/shop-orders/:id/slots", async (req) => {
  const input = req.input()
  const asker = { authorId: req.auth_context.actor_id, key: input.key }
  return toManagedOrder(req.scope, await moveSlot(req.scope, req.params.id, asker, input))
})
