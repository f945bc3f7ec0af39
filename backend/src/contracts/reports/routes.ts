import { vatRangeSchema, xeroExportSchema } from "../books/vat-report"
import { type RouteMap, shape } from "../common/route"
import type { Dashboard } from "./sales"

export const reportsRoutes = {
  "GET /admin/dashboard": { reply: shape<Dashboard>() },
  "GET /admin/dashboard/export": { givesFile: true },
  "GET /admin/sales-lines/export": { input: vatRangeSchema, givesFile: true },
  "GET /admin/sales-lines/xero": { input: xeroExportSchema, givesFile: true },
} satisfies RouteMap
