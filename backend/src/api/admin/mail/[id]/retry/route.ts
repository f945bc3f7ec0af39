import { retryMail } from "#features/mail"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/mail/:id/retry", (req) =>
  retryMail(req.scope, req.params.id),
)
