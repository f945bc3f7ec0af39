import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "../../../../contracts/account"
import { resetSchema } from "../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { guestCartIdOf } from "../../../../lib/requests"
import { openLogin } from "../../../../workflows/account/logins"
import { resetPassword } from "../../../../workflows/account/sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { token, password } = parseOrRefuse(resetSchema, req.body)
  const { accountId } = await resetPassword(req.scope, token, password)
  res.json(await openLogin(req.scope, accountId, guestCartIdOf(req)))
}
