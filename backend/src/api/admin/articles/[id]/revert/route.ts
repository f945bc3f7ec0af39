import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { revertArticle } from "#features/articles"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await revertArticle(req.scope, id)
  res.json({ id })
}
