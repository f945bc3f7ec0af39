import { reportMessage } from "#features/live"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/chat-messages/:id/reports", (req) =>
  reportMessage(req.scope, req.params.id, req.input().reason),
)
