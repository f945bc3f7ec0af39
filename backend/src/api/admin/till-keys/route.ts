import { callerOf, makeTillKey } from "#features/staff"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/till-keys", (req) =>
  makeTillKey(req.scope, req.input().title, callerOf(req).id),
)
