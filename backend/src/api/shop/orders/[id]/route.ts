import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { OrderView } from "#contracts/orders/order"
import { claimOf, readOrderView } from "#features/orders"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<OrderView>): Promise<void> {
  res.json(await readOrderView(req.scope, paramOf(req, "id"), claimOf(req)))
}
