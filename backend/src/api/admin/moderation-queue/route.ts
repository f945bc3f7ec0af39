import { searchQueue } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/moderation-queue", (req) =>
  searchQueue(req.scope, req.input()),
)
