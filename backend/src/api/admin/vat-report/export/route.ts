import { exportVatReport } from "#features/books"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/vat-report/export", (req, res) =>
  exportVatReport(req.scope, req.input(), res),
)
