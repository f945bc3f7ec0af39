import { addArticle, readStoredArticle, searchArticleRows, toArticleRow } from "#features/articles"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/articles", (req) => searchArticleRows(req.scope, req.input()))

export const POST = handle("POST /admin/articles", async (req) => {
  const id = await addArticle(req.scope, req.body, askerOf(req))
  return toArticleRow(await readStoredArticle(req.scope, id))
})
