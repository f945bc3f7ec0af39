import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ArticleRow } from "#contracts/articles/article"
import { articleFormSchema } from "#contracts/articles/article"
import { deleteArticle, editArticle, readStoredArticle, toArticleRow } from "#features/articles"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ArticleRow>): Promise<void> {
  res.json(toArticleRow(await readStoredArticle(req.scope, paramOf(req, "id"))))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<ArticleRow>): Promise<void> {
  await editArticle(req.scope, paramOf(req, "id"), parseOrRefuse(articleFormSchema, req.body))
  await GET(req, res)
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await deleteArticle(req.scope, id)
  res.json({ id })
}
