import { exportSalesLines } from "#features/reports"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/sales-lines/export", (req, res) =>
  exportSalesLines(req.scope, req.input(), res),
)
