import { setMessageHidden } from "#features/live"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/chat-messages/:id/hide", (req) =>
  setMessageHidden(req.scope, req.params.id, true),
)
