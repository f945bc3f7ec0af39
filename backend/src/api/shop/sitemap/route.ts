import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SitemapEntry } from "../../../contracts/editorial"
import { sitemapEntries } from "../../../domain/catalogue/pages"
import { forumSitemap } from "../../../queries/community/threads"
import { publishedPages } from "../../../queries/pages"
import { contentSitemap } from "../../../search/content-search"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse<SitemapEntry[]>): Promise<void> {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  const pages = publishedPages().map(({ slug }) => ({ path: `/${slug}`, updatedAt: null }))
  res.json([
    ...pages,
    ...(await contentSitemap(req.scope)),
    ...sitemapEntries(index),
    ...(await forumSitemap(req.scope)),
  ])
}
