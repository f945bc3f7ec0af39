import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../../lib/requests"
import { revertArticle } from "../../../../../workflows/articles/edit-article"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await revertArticle(req.scope, id)
  res.json({ id })
}
