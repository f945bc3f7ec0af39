import { readWalk } from "#features/picking"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/picking", (req) =>
  readWalk(req.scope, req.auth_context.actor_id, req.input().had.split(",")),
)
