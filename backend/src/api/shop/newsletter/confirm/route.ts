import { confirmSubscription } from "#features/newsletter"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/newsletter/confirm", (req) =>
  confirmSubscription(req.scope, req.input().token),
)
