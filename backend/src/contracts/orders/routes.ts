import { z } from "zod"
import type { CartChangeResult } from "../cart/cart"
import { type Paged, pageQuerySchema, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, searchParams, shape } from "../common/route"
import type { SlotChoice } from "../delivery/slot"
import {
  newOrderSchema,
  type OrderDraft,
  orderDraftSchema,
  orderStepSchema,
  orderUpdateSchema,
  problemAnswerSchema,
  problemReportSchema,
  refundSchema,
  shopPaymentSchema,
  shortPickSchema,
  slotMoveSchema,
} from "./inputs"
import type { ManagedOrder, PackChoice, StaffQuote, TroubledOrder } from "./managed-order"
import type { OrderHistory, OrderView } from "./order"

/** The signature in an e-mail's link, which opens the order in any browser. */
const orderKeySchema = z.object({ key: z.string().optional() })

export const ordersRoutes = {
  "GET /admin/shop-orders/:id": { reply: shape<ManagedOrder>() },
  "POST /admin/shop-orders/:id": { input: orderUpdateSchema, reply: shape<ManagedOrder>() },
  "GET /admin/shop-orders/:id/documents/:name": { givesFile: true },
  "POST /admin/shop-orders/:id/short-picks": {
    input: shortPickSchema,
    reply: shape<ManagedOrder>(),
  },
  "POST /admin/shop-orders/:id/refunds": { input: refundSchema, reply: shape<ManagedOrder>() },
  "POST /admin/shop-orders/:id/payments": {
    input: shopPaymentSchema,
    reply: shape<ManagedOrder>(),
  },
  "POST /admin/shop-orders/:id/problems": {
    input: problemAnswerSchema,
    reply: shape<ManagedOrder>(),
  },
  "GET /admin/shop-orders/:id/slots": { reply: shape<{ slots: SlotChoice[] }>() },
  "POST /admin/shop-orders/:id/slots": { input: slotMoveSchema, reply: shape<ManagedOrder>() },
  "POST /admin/shop-orders/:id/:step": { input: orderStepSchema, reply: shape<ManagedOrder>() },
  "POST /admin/shop-orders": { input: newOrderSchema, reply: shape<ManagedOrder>() },
  "POST /admin/order-quote": {
    input: orderDraftSchema,
    reply: shape<StaffQuote>(),
  },
  "GET /admin/order-packs": { input: searchedPageQuerySchema, reply: shape<Paged<PackChoice>>() },
  "GET /admin/order-drafts/:id": { reply: shape<OrderDraft & { leftOut: string[] }>() },
  "GET /admin/needs-attention": { input: pageQuerySchema, reply: shape<Paged<TroubledOrder>>() },
  "GET /shop/payment-links/:id": { reply: shape<{ path: string }>() },
  "POST /shop/orders/:id/payment": {
    input: orderKeySchema.extend({ origin: z.string().max(300).optional() }),
    reply: shape<{ paymentUrl: string | null }>(),
  },
  "POST /shop/orders/:id/payment/return": { input: orderKeySchema },
  "GET /shop/account/orders": { input: searchParams, reply: shape<OrderHistory>() },
  "POST /shop/account/orders/:id/again": { reply: shape<CartChangeResult>() },
  "POST /shop/account/orders/:id/cancel": {},
  "GET /shop/orders/:id": { input: orderKeySchema, reply: shape<OrderView>() },
  "POST /shop/orders/:id/additions": { input: orderKeySchema, reply: shape<CartChangeResult>() },
  "POST /shop/orders/:id/problems": { input: problemReportSchema.extend(orderKeySchema.shape) },
  "GET /shop/orders/:id/slots": { input: orderKeySchema, reply: shape<{ slots: SlotChoice[] }>() },
  "POST /shop/orders/:id/slots": { input: slotMoveSchema.extend(orderKeySchema.shape) },
  "GET /shop/orders/:id/documents/:number": {
    input: orderKeySchema,
    reply: shape<{ html: string }>(),
  },
} satisfies RouteMap
