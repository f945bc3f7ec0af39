import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "#contracts/cart/cart"
import { paramOf } from "#platform/requests"
import { requireShopper } from "../../../../../../features/accounts/identify-shopper"
import { buyAgain } from "../../../../../../features/orders/shopper-actions"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  res.json(await buyAgain(req.scope, requireShopper(req), paramOf(req, "id")))
}
