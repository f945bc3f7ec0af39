import { resolveReports } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/chat-messages/:id/keep", (req) =>
  resolveReports(req.scope, "chat", req.params.id),
)
