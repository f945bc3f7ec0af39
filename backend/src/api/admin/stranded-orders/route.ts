import { readStrandedOrders } from "#features/delivery"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/stranded-orders", async (req) => ({
  orders: await readStrandedOrders(req.scope),
}))
