import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { requireShopper } from "../../../../../../features/accounts/identify-shopper"
import { cancelOwnOrder } from "../../../../../../features/orders/shopper-actions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await cancelOwnOrder(req.scope, requireShopper(req), paramOf(req, "id"))
  res.json({})
}
