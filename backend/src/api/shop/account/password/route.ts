import {
  confirmPassword,
  endOtherLogins,
  loginIdOf,
  requireShopper,
  setPassword,
} from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/password", async (req) => {
  const shopper = requireShopper(req)
  const { currentPassword, password } = req.input()
  await confirmPassword(req.scope, shopper, currentPassword)
  await setPassword(req.scope, shopper, password)
  await endOtherLogins(req.scope, shopper.accountId, loginIdOf(req))
})
