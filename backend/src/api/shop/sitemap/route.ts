import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SitemapEntry } from "#contracts/editorial/embeds"
import { productIndex } from "../../../features/catalogue/product-index"
import { sitemapEntries } from "../../../features/catalogue/rules/pages"
import { forumSitemap } from "../../../features/community/read-threads"
import { publishedPages } from "../../../features/content/content-file"
import { contentSitemap } from "../../../features/editorial/content-search"

export async function GET(req: MedusaRequest, res: MedusaResponse<SitemapEntry[]>): Promise<void> {
  const pages = publishedPages().map(({ slug }) => ({ path: `/${slug}`, updatedAt: null }))
  res.json([
    ...pages,
    ...(await contentSitemap(req.scope)),
    ...sitemapEntries(productIndex),
    ...(await forumSitemap(req.scope)),
  ])
}
