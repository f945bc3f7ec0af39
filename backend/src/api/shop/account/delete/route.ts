import { confirmPassword, requireShopper } from "#features/accounts"
import { eraseCustomer } from "#features/privacy"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/delete", async (req) => {
  const shopper = requireShopper(req)
  await confirmPassword(req.scope, shopper, req.input().currentPassword)
  await eraseCustomer(req.scope, shopper.accountId)
})
