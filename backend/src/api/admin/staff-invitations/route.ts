import { callerOf, invite } from "#features/staff"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/staff-invitations", (req) =>
  invite(req.scope, callerOf(req).id, req.input()),
)
