import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { articleFile, readStoredArticle } from "#features/articles"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const article = await readStoredArticle(req.scope, paramOf(req, "id"))
  res.attachment(`${article.slug}.mdx`).type("text/markdown").send(articleFile(article))
}
