import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { signInSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { guestCartIdOf } from "#platform/requests"
import { openLogin } from "../../../features/accounts/logins"
import { checkCredentials } from "../../../features/accounts/sign-in"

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
