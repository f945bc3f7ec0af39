import { editLabel } from "#features/couriers"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const POST = handle("POST /admin/couriers/orders/:id", (req) =>
  editLabel(req.scope, req.params.id, req.input(), askerOf(req)),
)
