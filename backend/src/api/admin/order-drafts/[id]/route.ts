import { readMedusaDraft } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/order-drafts/:id", (req) =>
  readMedusaDraft(req.scope, req.params.id),
)
