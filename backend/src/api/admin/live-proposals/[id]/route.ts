import { deleteProposal } from "#features/live"
import { handle } from "#platform/handle"

export const DELETE = handle("DELETE /admin/live-proposals/:id", (req) =>
  deleteProposal(req.scope, req.params.id),
)
