import { type Paged, pageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import {
  countSchema,
  markdownSchema,
  receiptSchema,
  shortDatesQuerySchema,
  stockChangeSchema,
  stockQuerySchema,
  wasteSchema,
} from "./inputs"
import type { MovementRow } from "./movement"
import type { ShortDates } from "./short-dates"
import type { PackStock, StockRow } from "./stock-row"

export const stockRoutes = {
  "GET /admin/short-dates": { input: shortDatesQuerySchema, reply: shape<ShortDates>() },
  "GET /admin/stock": { input: stockQuerySchema, reply: shape<Paged<StockRow>>() },
  "GET /admin/stock/:id": { reply: shape<PackStock>() },
  "POST /admin/stock/:id": { input: stockChangeSchema, reply: shape<PackStock>() },
  "POST /admin/stock/:id/counts": { input: countSchema, reply: shape<PackStock>() },
  "POST /admin/stock/:id/markdowns": { input: markdownSchema, reply: shape<PackStock>() },
  "GET /admin/stock/:id/movements": { input: pageQuerySchema, reply: shape<Paged<MovementRow>>() },
  "POST /admin/stock/:id/receipts": { input: receiptSchema, reply: shape<PackStock>() },
  "POST /admin/stock/:id/waste": { input: wasteSchema, reply: shape<PackStock>() },
} satisfies RouteMap
