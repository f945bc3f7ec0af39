import { moveStop } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/:id/move", (req) =>
  moveStop(req.scope, req.params.id, req.input().afterId),
)
