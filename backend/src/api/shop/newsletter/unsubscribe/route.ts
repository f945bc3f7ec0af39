import { unsubscribeByToken } from "#features/newsletter"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/newsletter/unsubscribe", (req) =>
  unsubscribeByToken(req.scope, req.input().token),
)
