import { exportMargins } from "#features/buying"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/margins/export", (req, res) =>
  exportMargins(req.scope, req.input(), res),
)
