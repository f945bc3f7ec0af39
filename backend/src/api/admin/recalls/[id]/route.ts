import { editNotice, readSummary, withdrawRecall } from "#features/recalls"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/recalls/:id", (req) => readSummary(req.scope, req.params.id))

export const POST = handle("POST /admin/recalls/:id", (req) =>
  editNotice(req.scope, req.params.id, req.body),
)

export const DELETE = handle("DELETE /admin/recalls/:id", (req) =>
  withdrawRecall(req.scope, req.params.id),
)
