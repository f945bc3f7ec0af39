import { stopAlerts } from "#features/stock-alerts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/stock-alerts/stop", (req) =>
  stopAlerts(req.scope, req.input().token),
)
