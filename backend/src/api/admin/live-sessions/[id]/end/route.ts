import { endSession } from "#features/live"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/live-sessions/:id/end", (req) =>
  endSession(req.scope, req.params.id),
)
