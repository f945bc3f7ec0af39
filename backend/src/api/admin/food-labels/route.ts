import { readLabelQueue } from "#features/labels"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/food-labels", (req) => {
  const { list, ...page } = req.input()
  return readLabelQueue(req.scope, page, list)
})
