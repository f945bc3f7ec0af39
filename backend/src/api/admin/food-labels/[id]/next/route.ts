import { nextInLabelQueue } from "#features/labels"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/food-labels/:id/next", async (req) => ({
  id: await nextInLabelQueue(req.scope, req.params.id),
}))
