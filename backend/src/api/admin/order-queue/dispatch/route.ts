import { dispatchOrders } from "#features/queue"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/order-queue/dispatch", async (req) => ({
  results: await dispatchOrders(req.scope, req.auth_context.actor_id, req.input()),
}))
