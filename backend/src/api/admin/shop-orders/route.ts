import { takeOrder, toManagedOrder } from "#features/orders"
import { listOrders } from "#features/queue"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders", (req) => listOrders(req.scope, req.input()))

export const POST = handle("POST /admin/shop-orders", async (req) =>
  toManagedOrder(req.scope, await takeOrder(req.scope, req.input(), req.auth_context.actor_id)),
)
