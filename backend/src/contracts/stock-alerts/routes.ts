import { tokenSchema } from "../accounts/inputs"
import { type RouteMap, shape } from "../common/route"
import { alertPackSchema, alertRequestSchema } from "./inputs"
import type { StockAlerts } from "./stock-alert"

export const stockAlertsRoutes = {
  "GET /shop/stock-alerts": { reply: shape<StockAlerts>() },
  "POST /shop/stock-alerts": { input: alertRequestSchema, reply: shape<{ email: string }>() },
  "POST /shop/stock-alerts/cancel": { input: alertPackSchema },
  "POST /shop/stock-alerts/stop": { input: tokenSchema },
} satisfies RouteMap
