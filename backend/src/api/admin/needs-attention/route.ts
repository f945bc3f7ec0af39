import { listTroubledOrders } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/needs-attention", (req) =>
  listTroubledOrders(req.scope, req.input()),
)
