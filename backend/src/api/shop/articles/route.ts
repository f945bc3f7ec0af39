import { listArticleCards, listArticles } from "#features/articles"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/articles", async (req) => {
  const { page, ...filters } = req.input()
  return listArticles(await listArticleCards(req.scope, filters.q), filters, page)
})
