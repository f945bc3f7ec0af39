import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { ArticleRow } from "../../../contracts/articles"
import { articleFormSchema } from "../../../contracts/articles"
import { parseOrRefuse } from "../../../lib/refusal"
import {
  readStoredArticle,
  searchArticleRows,
  toArticleRow,
} from "../../../queries/stored-articles"
import { addArticle } from "../../../workflows/articles/edit-article"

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
