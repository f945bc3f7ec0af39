import { askToSubscribe } from "#features/newsletter"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/newsletter", (req) =>
  askToSubscribe(req.scope, req.input().email),
)
