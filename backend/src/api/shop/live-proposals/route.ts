import { requireShopper } from "#features/accounts"
import { proposeSession } from "#features/live"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/live-proposals", (req) =>
  proposeSession(req.scope, requireShopper(req), req.input()),
)
