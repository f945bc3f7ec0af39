import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { confirmationSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { requireShopper } from "../../../../features/accounts/identify-shopper"
import { confirmPassword } from "../../../../features/accounts/passwords"
import { eraseCustomer } from "../../../../features/privacy/personal-data"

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
