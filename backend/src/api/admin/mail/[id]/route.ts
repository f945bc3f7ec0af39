import { readMailView } from "#features/mail"
import { callerHas } from "#features/staff"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/mail/:id", (req) =>
  readMailView(req.scope, req.params.id, { byOwner: callerHas(req, "owning") }),
)
