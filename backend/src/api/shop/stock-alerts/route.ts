import { shopperOf } from "#features/accounts"
import { askForAlert, readAlerts } from "#features/stock-alerts"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/stock-alerts", (req) => readAlerts(req.scope, shopperOf(req)))

export const POST = handle("POST /shop/stock-alerts", (req) =>
  askForAlert(req.scope, shopperOf(req), req.input()),
)
