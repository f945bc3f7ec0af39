import { requireShopper, saveAddress } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/addresses", (req) =>
  saveAddress(req.scope, requireShopper(req).accountId, null, req.input()),
)
