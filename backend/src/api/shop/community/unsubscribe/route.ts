import { unsubscribeByToken } from "#features/community"
import { handle } from "#platform/handle"

/** The link's signature is the proof, so it needs no login and works while the forum is closed. */
export const POST = handle("POST /shop/community/unsubscribe", (req) =>
  unsubscribeByToken(req.scope, req.input().token),
)
