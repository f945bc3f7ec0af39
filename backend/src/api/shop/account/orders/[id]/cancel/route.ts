import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf, requireShopper } from "#platform/requests"
import { cancelOwnOrder } from "../../../../../../features/orders/shopper-actions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await cancelOwnOrder(req.scope, requireShopper(req), paramOf(req, "id"))
  res.json({})
}
