import { readQueue } from "#features/picking"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/picking/queue", (req) =>
  readQueue(req.scope, req.auth_context.actor_id),
)
