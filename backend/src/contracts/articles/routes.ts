import { type Paged, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import {
  articleFormSchema,
  type ArticleListing,
  type ArticlePage,
  type ArticlePreview,
  type ArticleRow,
  type CulturePage,
} from "./article"
import { articleFilterSchema, articlePreviewSchema } from "./inputs"

export const articlesRoutes = {
  "POST /admin/article-preview": { input: articlePreviewSchema, reply: shape<ArticlePreview>() },
  "GET /admin/articles": { input: searchedPageQuerySchema, reply: shape<Paged<ArticleRow>>() },
  "POST /admin/articles": { input: articleFormSchema, reply: shape<ArticleRow>() },
  "GET /admin/articles/:id": { reply: shape<ArticleRow>() },
  "POST /admin/articles/:id": { input: articleFormSchema, reply: shape<ArticleRow>() },
  "DELETE /admin/articles/:id": { reply: shape<{ id: string }>() },
  "GET /admin/articles/:id/file": { givesFile: true },
  "POST /admin/articles/:id/revert": { reply: shape<{ id: string }>() },
  "GET /shop/articles": { input: articleFilterSchema, reply: shape<ArticleListing>() },
  "GET /shop/articles/:id": { reply: shape<ArticlePage>() },
  "GET /shop/culture": { reply: shape<CulturePage>() },
} satisfies RouteMap
