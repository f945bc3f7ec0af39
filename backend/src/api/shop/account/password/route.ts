import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { passwordSchema } from "../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { loginIdOf, requireShopper } from "../../../../lib/requests"
import { endOtherLogins } from "../../../../workflows/account/logins"
import { confirmPassword, setPassword } from "../../../../workflows/account/passwords"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  const { currentPassword, password } = parseOrRefuse(passwordSchema, req.body)
  await confirmPassword(req.scope, shopper, currentPassword)
  await setPassword(req.scope, shopper, password)
  await endOtherLogins(req.scope, shopper.accountId, loginIdOf(req))
  res.json({})
}
