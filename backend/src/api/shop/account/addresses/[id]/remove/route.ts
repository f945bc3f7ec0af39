import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { removeAddress, requireShopper } from "#features/accounts"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await removeAddress(req.scope, requireShopper(req).accountId, paramOf(req, "id"))
  res.json({})
}
