import { readBuyers } from "#features/recalls"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/recalls/:id/buyers", (req) =>
  readBuyers(req.scope, req.params.id, req.input()),
)
