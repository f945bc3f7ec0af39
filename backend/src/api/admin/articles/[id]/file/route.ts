import { articleFile, readStoredArticle } from "#features/articles"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/articles/:id/file", async (req, res) => {
  const article = await readStoredArticle(req.scope, req.params.id)
  res.attachment(`${article.slug}.mdx`).type("text/markdown").send(articleFile(article))
})
