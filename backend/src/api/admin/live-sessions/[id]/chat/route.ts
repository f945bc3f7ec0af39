import { searchChat } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/live-sessions/:id/chat", (req) =>
  searchChat(req.scope, req.params.id, req.input()),
)
