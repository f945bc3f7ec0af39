import { z } from "zod"
import { type Paged, pageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import type { OptionDiary, StrandedOrder } from "./diary"
import { deliverySchema } from "./inputs"
import type { DeliveryOverview, DeliveryRow } from "./option"

export const deliveryRoutes = {
  "GET /admin/delivery": {
    input: pageQuerySchema,
    reply: shape<Paged<DeliveryRow> & DeliveryOverview>(),
  },
  "POST /admin/delivery": { input: deliverySchema, reply: shape<DeliveryRow>() },
  "POST /admin/delivery/:id": { input: deliverySchema.partial(), reply: shape<DeliveryRow>() },
  "DELETE /admin/delivery/:id": {},
  "POST /admin/delivery/:id/closed-days/:day": {
    /** How many orders the sender saw on that day, so that none is stranded unseen. */
    input: z.strictObject({ ordersSeen: z.int("ordersSeen must be a whole number").default(0) }),
  },
  "DELETE /admin/delivery/:id/closed-days/:day": {},
  "GET /admin/slot-diary": { reply: shape<{ options: OptionDiary[] }>() },
  "GET /admin/stranded-orders": { reply: shape<{ orders: StrandedOrder[] }>() },
} satisfies RouteMap
