import { callerOf, changeRole } from "#features/staff"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/staff/:id", (req) =>
  changeRole(req.scope, callerOf(req).id, req.params.id, req.input().role),
)
