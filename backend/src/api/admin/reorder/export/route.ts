import { exportReorder } from "#features/buying"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/reorder/export", (req, res) =>
  exportReorder(req.scope, req.input(), res),
)
