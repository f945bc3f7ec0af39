import { readMovements } from "#features/stock"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/stock/:id/movements", (req) =>
  readMovements(req.scope, req.params.id, req.input()),
)
