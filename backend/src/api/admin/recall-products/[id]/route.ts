import { readChoices } from "#features/recalls"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/recall-products/:id", (req) =>
  readChoices(req.scope, req.params.id),
)
