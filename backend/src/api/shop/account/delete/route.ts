import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { confirmationSchema } from "#contracts/accounts/inputs"
import { confirmPassword, requireShopper } from "#features/accounts"
import { eraseCustomer } from "#features/privacy"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  await confirmPassword(
    req.scope,
    shopper,
    parseOrRefuse(confirmationSchema, req.body).currentPassword,
  )
  await eraseCustomer(req.scope, shopper.accountId)
  res.json({})
}
