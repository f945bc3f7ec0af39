import type { Suggestions } from "../catalogue/pages"
import { type Paged, pageQuerySchema } from "../common/paging"
import { type RouteMap, searchParams, shape } from "../common/route"
import { missedWordsSchema } from "./inputs"
import type { MissedSearchRow } from "./missed-search"

export const searchRoutes = {
  "GET /admin/missed-searches": { input: pageQuerySchema, reply: shape<Paged<MissedSearchRow>>() },
  "DELETE /admin/missed-searches": { input: missedWordsSchema },
  "GET /shop/suggestions": { input: searchParams, reply: shape<Suggestions>() },
} satisfies RouteMap
