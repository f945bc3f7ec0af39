import { readStaffQuote } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/order-quote", (req) =>
  readStaffQuote(req.scope, req.input()),
)
