import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SitemapEntry } from "#contracts/editorial/embeds"
import { productIndex, sitemapEntries } from "#features/catalogue"
import { forumSitemap } from "#features/community"
import { publishedPages } from "#features/content"
import { contentSitemap } from "#features/editorial"

export async function GET(req: MedusaRequest, res: MedusaResponse<SitemapEntry[]>): Promise<void> {
  const pages = publishedPages().map(({ slug }) => ({ path: `/${slug}`, updatedAt: null }))
  res.json([
    ...pages,
    ...(await contentSitemap(req.scope)),
    ...sitemapEntries(productIndex),
    ...(await forumSitemap(req.scope)),
  ])
}
