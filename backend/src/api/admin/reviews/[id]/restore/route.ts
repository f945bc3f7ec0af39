import { restoreReview } from "#features/reviews"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/reviews/:id/restore", (req) =>
  restoreReview(req.scope, req.params.id),
)
