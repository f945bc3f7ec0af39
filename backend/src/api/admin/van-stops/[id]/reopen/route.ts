import { undoHandOver } from "#features/orders"
import { changeStop } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/:id/reopen", (req) =>
  changeStop(req, req.params.id, undoHandOver),
)
