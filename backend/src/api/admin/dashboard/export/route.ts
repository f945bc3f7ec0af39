import { exportMetrics } from "#features/reports"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/dashboard/export", (req, res) =>
  exportMetrics(req.scope, res),
)
