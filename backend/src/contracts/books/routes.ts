import { type RouteMap, shape } from "../common/route"
import { vatRangeSchema, type VatReport } from "./vat-report"

export const booksRoutes = {
  "GET /admin/vat-report": { input: vatRangeSchema, reply: shape<VatReport>() },
  "GET /admin/vat-report/export": { input: vatRangeSchema, givesFile: true },
} satisfies RouteMap
