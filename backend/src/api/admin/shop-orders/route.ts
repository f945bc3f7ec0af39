import { searchOrders } from "#medusa/tables/order-list"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders", (req) => searchOrders(req.scope, req.input()))
