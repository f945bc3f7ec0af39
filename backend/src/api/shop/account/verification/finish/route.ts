import { requireShopper, verifyEmail } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/verification/finish", (req) =>
  verifyEmail(req.scope, requireShopper(req), req.input().token),
)
