import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { ArticlePreview } from "#contracts/articles/article"
import { articleTextSchema } from "#contracts/articles/article"
import { previewText } from "#features/articles"
import { parseOrRefuse } from "#platform/refusal"

const bodySchema = z.object({ content: articleTextSchema })

/** It changes nothing, but an article is too long for an address. */
export function POST(req: MedusaRequest, res: MedusaResponse<ArticlePreview>): void {
  res.json(previewText(parseOrRefuse(bodySchema, req.body).content))
}
