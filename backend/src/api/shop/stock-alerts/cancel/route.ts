import { requireShopper } from "#features/accounts"
import { cancelAlert } from "#features/stock-alerts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/stock-alerts/cancel", (req) =>
  cancelAlert(req.scope, requireShopper(req), req.input().packId),
)
