import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { JoinAsked, SignInReply } from "#contracts/accounts/account"
import { socialReturnSchema } from "#contracts/accounts/inputs"
import { finishSocialSignIn } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<SignInReply | JoinAsked>,
): Promise<void> {
  const reply = parseOrRefuse(socialReturnSchema, req.body)
  const outcome = await finishSocialSignIn(req.scope, paramOf(req, "provider"), reply)
  res.json("accountId" in outcome ? await signInWithCart(req, outcome.accountId) : outcome)
}
