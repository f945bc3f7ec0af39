import { joinByLink } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/joins", async (req) => {
  const { token, browserKey } = req.input()
  const { accountId } = await joinByLink(req.scope, token, browserKey)
  return signInWithCart(req, accountId)
})
