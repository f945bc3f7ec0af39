import { addArticle, readStoredArticle, searchArticleRows, toArticleRow } from "#features/articles"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/articles", (req) => searchArticleRows(req.scope, req.input()))

export const POST = handle("POST /admin/articles", async (req) => {
  const id = await addArticle(req.scope, req.input())
  return toArticleRow(await readStoredArticle(req.scope, id))
})
