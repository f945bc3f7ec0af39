import { recordWaste } from "#features/stock"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const POST = handle("POST /admin/stock/:id/waste", (req) =>
  recordWaste(req.scope, req.params.id, req.input(), askerOf(req)),
)
