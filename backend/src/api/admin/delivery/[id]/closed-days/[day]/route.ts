import { closeDay, reopenDay } from "#features/delivery"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/delivery/:id/closed-days/:day", (req) =>
  closeDay(req.scope, req.params, req.input().ordersSeen),
)

export const DELETE = handle("DELETE /admin/delivery/:id/closed-days/:day", (req) =>
  reopenDay(req.scope, req.params),
)
