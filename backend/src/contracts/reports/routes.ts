import { type RouteMap, shape } from "../common/route"
import type { Dashboard } from "./sales"

export const reportsRoutes = {
  "GET /admin/dashboard": { reply: shape<Dashboard>() },
  "GET /admin/dashboard/export": { givesFile: true },
} satisfies RouteMap
