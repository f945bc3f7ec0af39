import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { revertArticle } from "../../../../../features/articles/edit-article"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await revertArticle(req.scope, id)
  res.json({ id })
}
