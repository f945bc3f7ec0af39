import { searchMembers } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/forum-members", (req) =>
  searchMembers(req.scope, req.input()),
)
