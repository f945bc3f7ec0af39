import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SitemapEntry } from "#contracts/editorial/embeds"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { sitemapEntries } from "../../../features/catalogue/rules/pages"
import { forumSitemap } from "../../../features/community/read-threads"
import { publishedPages } from "../../../features/content/content-file"
import { contentSitemap } from "../../../features/editorial/content-search"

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
