import { readArticlePage } from "#features/editorial"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/articles/:id", (req) =>
  readArticlePage(req.scope, req.params.id),
)
