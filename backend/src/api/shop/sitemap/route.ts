import { productIndex, sitemapEntries } from "#features/catalogue"
import { forumSitemap } from "#features/community"
import { publishedPages } from "#features/content"
import { contentSitemap } from "#features/editorial"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/sitemap", async (req) => {
  const pages = publishedPages().map(({ slug }) => ({ path: `/${slug}`, updatedAt: null }))
  return [
    ...pages,
    ...(await contentSitemap(req.scope)),
    ...sitemapEntries(productIndex),
    ...(await forumSitemap(req.scope)),
  ]
})
