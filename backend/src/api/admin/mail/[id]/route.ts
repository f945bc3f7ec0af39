import { readMailView } from "#features/mail"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/mail/:id", (req) => readMailView(req.scope, req.params.id))
