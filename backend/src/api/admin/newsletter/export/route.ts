import { exportSubscribers } from "#features/newsletter"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/newsletter/export", (req, res) =>
  exportSubscribers(req.scope, res),
)
