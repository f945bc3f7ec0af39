import { finishSocialSignIn } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/social/:provider/return", async (req) => {
  const reply = req.input()
  const outcome = await finishSocialSignIn(req.scope, req.params.provider, reply)
  return "accountId" in outcome ? await signInWithCart(req, outcome.accountId) : outcome
})
