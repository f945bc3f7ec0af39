import { exportRecall } from "#features/recalls"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/recalls/:id/export", (req, res) =>
  exportRecall(req.scope, req.params.id, res),
)
