import { readEditedLabel, saveLabel } from "#features/labels"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/food-labels/:id", (req) =>
  readEditedLabel(req.scope, req.params.id),
)

export const POST = handle("POST /admin/food-labels/:id", async (req) => {
  await saveLabel(req.scope, req.params.id, req.body)
  return readEditedLabel(req.scope, req.params.id)
})
