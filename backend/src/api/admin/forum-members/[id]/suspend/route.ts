import { setSuspension } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/forum-members/:id/suspend", (req) =>
  setSuspension(req.scope, req.params.id, req.input().reason),
)
