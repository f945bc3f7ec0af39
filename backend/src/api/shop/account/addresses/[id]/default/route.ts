import { makeDefaultAddress, requireShopper } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/addresses/:id/default", (req) =>
  makeDefaultAddress(req.scope, requireShopper(req).accountId, req.params.id),
)
