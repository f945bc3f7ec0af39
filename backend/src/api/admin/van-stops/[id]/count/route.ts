import { countBags } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/:id/count", (req) =>
  countBags(req.scope, req.params.id, req.input()),
)
