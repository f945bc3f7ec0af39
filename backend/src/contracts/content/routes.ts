import type { SyncReport } from "../articles/article"
import { type RouteMap, shape } from "../common/route"
import type { SitemapEntry } from "../editorial/embeds"
import type { ShownPage } from "./page"

export const contentRoutes = {
  "POST /shop/content/sync": { reply: shape<SyncReport>() },
  "GET /shop/pages/:slug": { reply: shape<ShownPage>() },
  "GET /shop/sitemap": { reply: shape<SitemapEntry[]>() },
} satisfies RouteMap
