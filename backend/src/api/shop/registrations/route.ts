import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { registerSchema } from "#contracts/accounts/inputs"
import { register } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { accountId } = await register(req.scope, parseOrRefuse(registerSchema, req.body))
  res.json(await signInWithCart(req, accountId))
}
