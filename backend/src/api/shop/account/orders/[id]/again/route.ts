import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "#contracts/cart/cart"
import { requireShopper } from "#features/accounts"
import { buyAgain } from "#features/orders"
import { paramOf } from "#platform/requests"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  res.json(await buyAgain(req.scope, requireShopper(req), paramOf(req, "id")))
}
