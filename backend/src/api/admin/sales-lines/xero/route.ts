import { exportForXero } from "#features/reports"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/sales-lines/xero", (req, res) =>
  exportForXero(req.scope, req.input(), res),
)
