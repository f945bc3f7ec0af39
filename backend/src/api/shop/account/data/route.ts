import { requireShopper } from "#features/accounts"
import { readPersonalData } from "#features/privacy"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/account/data", (req) =>
  readPersonalData(req.scope, requireShopper(req)),
)
