import { answerStaff, settleProblem } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-orders/:id/problems", (req) =>
  answerStaff(req, settleProblem),
)
