import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ArticleRow } from "../../../../contracts/articles"
import { articleFormSchema } from "../../../../contracts/articles"
import { parseOrRefuse } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { readStoredArticle, toArticleRow } from "../../../../queries/stored-articles"
import { deleteArticle, editArticle } from "../../../../workflows/articles/edit-article"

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
