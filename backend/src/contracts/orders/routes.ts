import { z } from "zod"
import type { CartChangeResult } from "../cart/cart"
import { type Paged, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, searchParams, shape } from "../common/route"
import {
  type ManagedOrder,
  type ManagedOrderRow,
  orderUpdateSchema,
  shortPickSchema,
} from "./managed-order"
import type { OrderHistory, OrderView } from "./order"

/** The signature in an e-mail's link, which opens the order in any browser. */
const orderKeySchema = z.object({ key: z.string().optional() })

export const ordersRoutes = {
  "GET /admin/shop-orders": {
    input: searchedPageQuerySchema,
    reply: shape<Paged<ManagedOrderRow>>(),
  },
  "GET /admin/shop-orders/:id": { reply: shape<ManagedOrder>() },
  "POST /admin/shop-orders/:id": { input: orderUpdateSchema, reply: shape<ManagedOrder>() },
  "GET /admin/shop-orders/:id/documents/:name": { givesFile: true },
  "POST /admin/shop-orders/:id/short-picks": {
    input: shortPickSchema,
    reply: shape<ManagedOrder>(),
  },
  "GET /shop/account/orders": { input: searchParams, reply: shape<OrderHistory>() },
  "POST /shop/account/orders/:id/again": { reply: shape<CartChangeResult>() },
  "POST /shop/account/orders/:id/cancel": {},
  "GET /shop/orders/:id": { input: orderKeySchema, reply: shape<OrderView>() },
  "GET /shop/orders/:id/documents/:number": {
    input: orderKeySchema,
    reply: shape<{ html: string }>(),
  },
} satisfies RouteMap
