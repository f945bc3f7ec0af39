import { removeSubscriber } from "#features/newsletter"
import { handle } from "#platform/handle"

export const DELETE = handle("DELETE /admin/newsletter/:id", (req) =>
  removeSubscriber(req.scope, req.params.id),
)
