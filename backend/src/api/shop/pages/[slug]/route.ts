import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ShownPage } from "#contracts/content/page"
import { publishedPages } from "#features/content"
import { readEmbeds } from "#features/editorial"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ShownPage>): Promise<void> {
  const page = publishedPages().find(({ slug }) => slug === paramOf(req, "slug"))
  if (!page) throw notFound("Page not found")
  res.json({ ...page, embeds: await readEmbeds(req.scope, page.body) })
}
