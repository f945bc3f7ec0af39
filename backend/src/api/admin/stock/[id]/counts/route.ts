import { recordCount } from "#features/stock"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const POST = handle("POST /admin/stock/:id/counts", (req) =>
  recordCount(req.scope, req.params.id, req.input(), askerOf(req)),
)
