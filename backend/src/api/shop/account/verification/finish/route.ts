import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { requireShopper } from "../../../../../features/accounts/identify-shopper"
import { verifyEmail } from "../../../../../features/accounts/sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await verifyEmail(req.scope, requireShopper(req), parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
