import { type Paged, pageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import { deliverySchema } from "./inputs"
import type { DeliveryRow } from "./option"

export const deliveryRoutes = {
  "GET /admin/delivery": { input: pageQuerySchema, reply: shape<Paged<DeliveryRow>>() },
  "POST /admin/delivery": { input: deliverySchema, reply: shape<DeliveryRow>() },
  "POST /admin/delivery/:id": { input: deliverySchema.partial(), reply: shape<DeliveryRow>() },
  "DELETE /admin/delivery/:id": {},
} satisfies RouteMap
