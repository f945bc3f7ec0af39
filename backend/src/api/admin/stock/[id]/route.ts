import { readPackStock, updateStock } from "#features/stock"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/stock/:id", (req) => readPackStock(req.scope, req.params.id))

export const POST = handle("POST /admin/stock/:id", (req) =>
  updateStock(req.scope, req.params.id, req.body, askerOf(req)),
)
