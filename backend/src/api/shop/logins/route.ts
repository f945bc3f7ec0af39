import { checkCredentials } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/logins", async (req) => {
  const { email, password } = req.input()
  const { accountId, staffId } = await checkCredentials(req.scope, email, password)
  return {
    ...(await signInWithCart(req, accountId)),
    isStaff: staffId !== null,
  }
})
