import { answerStaff, takeShopPayment } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/payments", (req) =>
  answerStaff(req, (order, { method, pence }, container) =>
    takeShopPayment(container, order, method, pence),
  ),
)
