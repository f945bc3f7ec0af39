import { updateStock } from "#features/stock"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/stock/:id", (req) =>
  updateStock(req.scope, req.params.id, req.input()),
)
