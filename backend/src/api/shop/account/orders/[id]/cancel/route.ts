import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "#features/accounts"
import { cancelOwnOrder } from "#features/orders"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await cancelOwnOrder(req.scope, requireShopper(req), paramOf(req, "id"))
  res.json({})
}
