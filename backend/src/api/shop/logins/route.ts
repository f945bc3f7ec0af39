import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "../../../contracts/account"
import { signInSchema } from "../../../contracts/account-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { guestCartIdOf } from "../../../lib/requests"
import { openLogin } from "../../../workflows/account/logins"
import { checkCredentials } from "../../../workflows/account/sign-in"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<SignInReply & { isStaff: boolean }>,
): Promise<void> {
  const { email, password } = parseOrRefuse(signInSchema, req.body)
  const { accountId, staffId } = await checkCredentials(req.scope, email, password)
  res.json({
    ...(await openLogin(req.scope, accountId, guestCartIdOf(req))),
    isStaff: staffId !== null,
  })
}
