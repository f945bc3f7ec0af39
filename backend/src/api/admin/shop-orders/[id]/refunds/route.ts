import { answerStaff, refundNamed } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/refunds", (req) =>
  answerStaff(req, refundNamed),
)
