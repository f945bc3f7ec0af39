import { listProposals } from "#features/live"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/live-proposals", (req) =>
  listProposals(req.scope, req.input()),
)
