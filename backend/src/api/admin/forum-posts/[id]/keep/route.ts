import { resolveReports } from "#features/community"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/forum-posts/:id/keep", (req) =>
  resolveReports(req.scope, "post", req.params.id),
)
