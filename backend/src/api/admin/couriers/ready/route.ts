import { findReadyOrders } from "#features/couriers"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/couriers/ready", (req) =>
  findReadyOrders(req.scope, req.input()),
)
