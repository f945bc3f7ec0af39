import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { OrderView } from "../../../../contracts/order"
import { claimOf, paramOf } from "../../../../lib/requests"
import { readOrderView } from "../../../../queries/order-view"

export async function GET(req: MedusaRequest, res: MedusaResponse<OrderView>): Promise<void> {
  res.json(await readOrderView(req.scope, paramOf(req, "id"), claimOf(req)))
}
