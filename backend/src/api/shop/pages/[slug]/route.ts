import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ShownPage } from "../../../../contracts/pages"
import { notFound } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { readEmbeds } from "../../../../queries/embeds"
import { publishedPages } from "../../../../queries/pages"

export async function GET(req: MedusaRequest, res: MedusaResponse<ShownPage>): Promise<void> {
  const page = publishedPages().find(({ slug }) => slug === paramOf(req, "slug"))
  if (!page) throw notFound("Page not found")
  res.json({ ...page, embeds: await readEmbeds(req.scope, page.body) })
}
