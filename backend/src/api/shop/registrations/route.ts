import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { registerSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { register } from "../../../features/accounts/sign-in"
import { signInWithCart } from "../../../features/cart/merge-carts"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { accountId } = await register(req.scope, parseOrRefuse(registerSchema, req.body))
  res.json(await signInWithCart(req, accountId))
}
