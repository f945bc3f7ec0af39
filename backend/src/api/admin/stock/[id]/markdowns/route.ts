import { recordMarkdown } from "#features/short-dates"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/stock/:id/markdowns", (req) =>
  recordMarkdown(req.scope, req.params.id, req.input()),
)
