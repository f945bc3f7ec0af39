import { register } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/registrations", async (req) => {
  const { accountId } = await register(req.scope, req.input())
  return signInWithCart(req, accountId)
})
