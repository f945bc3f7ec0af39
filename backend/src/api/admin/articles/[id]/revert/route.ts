import { revertArticle } from "#features/articles"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/articles/:id/revert", async (req) => {
  const { id } = req.params
  await revertArticle(req.scope, id)
  return { id }
})
