import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ArticleListing } from "#contracts/articles/article"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import { listArticleCards, listArticles } from "#features/articles"
import { searchParamsOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ArticleListing>): Promise<void> {
  const params = searchParamsOf(req)
  const read = (name: string): string =>
    (params.get(name) ?? "").slice(0, MAX_QUERY_LENGTH).toWellFormed().replaceAll("\0", "").trim()
  const filters = { q: read("q"), region: read("region"), tag: read("tag") }
  const found = await listArticleCards(req.scope, filters.q)
  res.json(listArticles(found, filters, Number.parseInt(read("page")) || 1))
}
