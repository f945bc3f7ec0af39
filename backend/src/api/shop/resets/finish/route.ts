import { resetPassword } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/resets/finish", async (req) => {
  const { token, password } = req.input()
  const { accountId } = await resetPassword(req.scope, token, password)
  return signInWithCart(req, accountId)
})
