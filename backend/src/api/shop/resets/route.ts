import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressOnlySchema } from "#contracts/accounts/inputs"
import { findAccount, sendResetLink } from "#features/accounts"
import { keepGoing } from "#platform/keep-going"
import { parseOrRefuse } from "#platform/refusal"

/** Answers first, so that neither its words nor its speed say whether there is an account. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { email } = parseOrRefuse(addressOnlySchema, req.body)
  res.json({})
  const sending = findAccount(req.scope, email).then(
    (account) => account && sendResetLink(req.scope, account),
  )
  await keepGoing(req.scope, "send a reset link", sending)
}
