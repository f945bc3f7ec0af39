import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { passwordSchema } from "#contracts/accounts/inputs"
import {
  confirmPassword,
  endOtherLogins,
  loginIdOf,
  requireShopper,
  setPassword,
} from "#features/accounts"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  const { currentPassword, password } = parseOrRefuse(passwordSchema, req.body)
  await confirmPassword(req.scope, shopper, currentPassword)
  await setPassword(req.scope, shopper, password)
  await endOtherLogins(req.scope, shopper.accountId, loginIdOf(req))
  res.json({})
}
