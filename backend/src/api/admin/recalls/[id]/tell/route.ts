import { tellBuyers } from "#features/recalls"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/recalls/:id/tell", (req) =>
  tellBuyers(req.scope, req.params.id, req.input().refund, req.auth_context.actor_id),
)
