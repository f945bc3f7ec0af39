import { readMailWish, setMailWish } from "#features/queue"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/order-queue/mails", (req) =>
  readMailWish(req.scope, req.auth_context.actor_id),
)

export const POST = handle("POST /admin/order-queue/mails", (req) =>
  setMailWish(req.scope, req.auth_context.actor_id, req.input().isOn),
)
