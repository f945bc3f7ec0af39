import { deleteArticle, editArticle, readStoredArticle, toArticleRow } from "#features/articles"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/articles/:id", async (req) =>
  toArticleRow(await readStoredArticle(req.scope, req.params.id)),
)

export const POST = handle("POST /admin/articles/:id", async (req) => {
  await editArticle(req.scope, req.params.id, req.body)
  return toArticleRow(await readStoredArticle(req.scope, req.params.id))
})

export const DELETE = handle("DELETE /admin/articles/:id", async (req) => {
  const { id } = req.params
  await deleteArticle(req.scope, id)
  return { id }
})
