import { takeSales } from "#features/till"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const POST = handle("POST /admin/till/sales", (req) =>
  takeSales(req.scope, req.input(), askerOf(req).authorId),
)
