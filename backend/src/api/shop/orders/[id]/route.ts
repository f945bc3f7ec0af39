import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { OrderView } from "#contracts/orders/order"
import { paramOf } from "#platform/requests"
import { claimOf, readOrderView } from "../../../../features/orders/order-view"

export async function GET(req: MedusaRequest, res: MedusaResponse<OrderView>): Promise<void> {
  res.json(await readOrderView(req.scope, paramOf(req, "id"), claimOf(req)))
}
