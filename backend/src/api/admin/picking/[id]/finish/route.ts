import { finishTote, previewFinish } from "#features/picking"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/picking/:id/finish", (req) =>
  previewFinish(req.scope, req.auth_context.actor_id, req.params.id),
)

export const POST = handle("POST /admin/picking/:id/finish", (req) =>
  finishTote(req.scope, req.auth_context.actor_id, req.params.id, req.input().refundPence),
)
