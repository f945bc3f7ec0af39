import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { resetSchema } from "#contracts/accounts/inputs"
import { resetPassword } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { token, password } = parseOrRefuse(resetSchema, req.body)
  const { accountId } = await resetPassword(req.scope, token, password)
  res.json(await signInWithCart(req, accountId))
}
