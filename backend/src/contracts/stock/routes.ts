import type { Paged } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import { stockChangeSchema, stockQuerySchema } from "./inputs"
import type { StockRow } from "./stock-row"

export const stockRoutes = {
  "GET /admin/stock": { input: stockQuerySchema, reply: shape<Paged<StockRow>>() },
  "POST /admin/stock/:id": { input: stockChangeSchema, reply: shape<StockRow>() },
} satisfies RouteMap
