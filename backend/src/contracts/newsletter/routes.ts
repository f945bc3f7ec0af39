import { addressOnlySchema, tokenSchema } from "../accounts/inputs"
import { type Paged, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import type { SubscriberRow } from "./subscription"

export const newsletterRoutes = {
  "GET /admin/newsletter": { input: searchedPageQuerySchema, reply: shape<Paged<SubscriberRow>>() },
  "DELETE /admin/newsletter/:id": {},
  "GET /admin/newsletter/export": { givesFile: true },
  "POST /shop/newsletter": { input: addressOnlySchema },
  "POST /shop/newsletter/confirm": { input: tokenSchema },
  "POST /shop/newsletter/unsubscribe": { input: tokenSchema },
} satisfies RouteMap
