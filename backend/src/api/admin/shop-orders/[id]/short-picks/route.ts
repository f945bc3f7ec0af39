import { answerStaff, refundMissing } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/short-picks", (req) =>
  answerStaff(req, refundMissing),
)
