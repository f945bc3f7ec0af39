import { type RouteMap, shape } from "../common/route"
import type { Health, Readiness } from "./health"

export const setupRoutes = {
  "GET /shop/health": { reply: shape<Health>() },
  "GET /shop/readiness": { reply: shape<Readiness>() },
} satisfies RouteMap
