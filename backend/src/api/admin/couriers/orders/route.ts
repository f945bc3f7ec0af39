import { listCourierOrders } from "#features/couriers"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/couriers/orders", (req) =>
  listCourierOrders(req.scope, req.input()),
)
