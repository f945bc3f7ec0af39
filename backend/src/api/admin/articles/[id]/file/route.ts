import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { articleFile } from "../../../../../domain/articles/article-file"
import { paramOf } from "../../../../../lib/requests"
import { readStoredArticle } from "../../../../../queries/stored-articles"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const article = await readStoredArticle(req.scope, paramOf(req, "id"))
  res.attachment(`${article.slug}.mdx`).type("text/markdown").send(articleFile(article))
}
