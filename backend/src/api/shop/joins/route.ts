import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "../../../contracts/account"
import { joinSchema } from "../../../contracts/account-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { guestCartIdOf } from "../../../lib/requests"
import { openLogin } from "../../../workflows/account/logins"
import { joinByLink } from "../../../workflows/account/social-account"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { token, browserKey } = parseOrRefuse(joinSchema, req.body)
  const { accountId } = await joinByLink(req.scope, token, browserKey)
  res.json(await openLogin(req.scope, accountId, guestCartIdOf(req)))
}
