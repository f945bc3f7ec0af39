import { answerStaff, changeOrder, readOrder, toManagedOrder, updateOrder } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders/:id", async (req) =>
  toManagedOrder(req.scope, await readOrder(req.scope, req.params.id)),
)

export const POST = handle("POST /admin/shop-orders/:id", (req) =>
  answerStaff(req, updateOrder, changeOrder),
)
