import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Page } from "../../../../contracts/pages"
import { notFound } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { publishedPages } from "../../../../queries/pages"

export function GET(req: MedusaRequest, res: MedusaResponse<Page>): void {
  const page = publishedPages().find(({ slug }) => slug === paramOf(req, "slug"))
  if (!page) throw notFound("Page not found")
  res.json(page)
}
