import { type RouteMap, shape } from "../common/route"
import {
  marginFilterSchema,
  marginQuerySchema,
  reorderFilterSchema,
  reorderQuerySchema,
} from "./inputs"
import type { Margins } from "./margins"
import type { Reorder } from "./reorder"

export const buyingRoutes = {
  "GET /admin/margins": { input: marginQuerySchema, reply: shape<Margins>() },
  "GET /admin/margins/export": { input: marginFilterSchema, givesFile: true },
  "GET /admin/reorder": { input: reorderQuerySchema, reply: shape<Reorder>() },
  "GET /admin/reorder/export": { input: reorderFilterSchema, givesFile: true },
} satisfies RouteMap
