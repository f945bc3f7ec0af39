import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { resetSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { guestCartIdOf } from "#platform/requests"
import { openLogin } from "../../../../features/accounts/logins"
import { resetPassword } from "../../../../features/accounts/sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { token, password } = parseOrRefuse(resetSchema, req.body)
  const { accountId } = await resetPassword(req.scope, token, password)
  res.json(await openLogin(req.scope, accountId, guestCartIdOf(req)))
}
