import { requireShopper, sendVerification, tooManyLinks } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/verification", async (req) => {
  const shopper = requireShopper(req)
  if (!shopper.verified && !(await sendVerification(req.scope, shopper))) throw tooManyLinks()
})
