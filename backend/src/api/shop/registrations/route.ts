import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "../../../contracts/account"
import { registerSchema } from "../../../contracts/account-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { guestCartIdOf } from "../../../lib/requests"
import { openLogin } from "../../../workflows/account/logins"
import { register } from "../../../workflows/account/sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { accountId } = await register(req.scope, parseOrRefuse(registerSchema, req.body))
  res.json(await openLogin(req.scope, accountId, guestCartIdOf(req)))
}
