import { type Paged, searchedPageQuerySchema as search } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import { noticeSchema, recallSchema, tellingSchema } from "./inputs"
import type {
  RecallableProduct,
  RecallBuyer,
  RecallChoices,
  RecallRow,
  RecallSummary,
} from "./recall"

export const recallsRoutes = {
  "GET /admin/recall-products": { input: search, reply: shape<Paged<RecallableProduct>>() },
  "GET /admin/recall-products/:id": { reply: shape<RecallChoices>() },
  "GET /admin/recalls": { input: search, reply: shape<Paged<RecallRow>>() },
  "POST /admin/recalls": { input: recallSchema, reply: shape<{ id: string }>() },
  "GET /admin/recalls/:id": { reply: shape<RecallSummary>() },
  "POST /admin/recalls/:id": { input: noticeSchema },
  "DELETE /admin/recalls/:id": {},
  "GET /admin/recalls/:id/buyers": { input: search, reply: shape<Paged<RecallBuyer>>() },
  "POST /admin/recalls/:id/close": {},
  "GET /admin/recalls/:id/export": { givesFile: true },
  "POST /admin/recalls/:id/tell": { input: tellingSchema },
} satisfies RouteMap
