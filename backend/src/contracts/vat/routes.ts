import { type RouteMap, shape } from "../common/route"
import type { VatRegistration } from "./vat-classes"

export const vatRoutes = {
  "GET /admin/vat-registration": { reply: shape<VatRegistration>() },
} satisfies RouteMap
