import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ArticleRow } from "#contracts/articles/article"
import { articleFormSchema } from "#contracts/articles/article"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import { addArticle, readStoredArticle, searchArticleRows, toArticleRow } from "#features/articles"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ArticleRow>>,
): Promise<void> {
  res.json(await searchArticleRows(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<ArticleRow>): Promise<void> {
  const id = await addArticle(req.scope, parseOrRefuse(articleFormSchema, req.body))
  res.json(toArticleRow(await readStoredArticle(req.scope, id)))
}
