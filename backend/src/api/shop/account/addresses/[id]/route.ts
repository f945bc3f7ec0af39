import { requireShopper, saveAddress } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/addresses/:id", (req) =>
  saveAddress(req.scope, requireShopper(req).accountId, req.params.id, req.input()),
)
