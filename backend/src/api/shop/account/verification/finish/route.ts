import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "#contracts/accounts/inputs"
import { requireShopper, verifyEmail } from "#features/accounts"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await verifyEmail(req.scope, requireShopper(req), parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
