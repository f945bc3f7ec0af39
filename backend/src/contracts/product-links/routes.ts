import { type RouteMap, shape } from "../common/route"
import { linkChangeSchema, type ProductLinks } from "./link"

export const productLinksRoutes = {
  "GET /admin/product-links/:id": { reply: shape<ProductLinks>() },
  "POST /admin/product-links/:id": { input: linkChangeSchema, reply: shape<ProductLinks>() },
} satisfies RouteMap
