import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { articleFile } from "../../../../../features/articles/rules/article-file"
import { readStoredArticle } from "../../../../../features/articles/stored-articles"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const article = await readStoredArticle(req.scope, paramOf(req, "id"))
  res.attachment(`${article.slug}.mdx`).type("text/markdown").send(articleFile(article))
}
