import { closeRecall } from "#features/recalls"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/recalls/:id/close", (req) =>
  closeRecall(req.scope, req.params.id),
)
