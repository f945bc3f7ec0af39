import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "../../../../../../contracts/cart"
import { paramOf, requireShopper } from "../../../../../../lib/requests"
import { buyAgain } from "../../../../../../workflows/orders/shopper-actions"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  res.json(await buyAgain(req.scope, requireShopper(req), paramOf(req, "id")))
}
