import { removeReview } from "#features/reviews"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/reviews/:id/remove", async (req) => {
  const { ground, reason } = req.input()
  await removeReview(req.scope, req.params.id, ground, reason)
})
