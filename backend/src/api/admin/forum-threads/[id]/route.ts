import { setThreadFlags } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/forum-threads/:id", (req) =>
  setThreadFlags(req.scope, req.params.id, req.input()),
)
