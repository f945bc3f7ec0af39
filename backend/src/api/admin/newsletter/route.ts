import { searchSubscribers } from "#features/newsletter"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/newsletter", (req) =>
  searchSubscribers(req.scope, req.input()),
)
