import { removeAddress, requireShopper } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/account/addresses/:id/remove", (req) =>
  removeAddress(req.scope, requireShopper(req).accountId, req.params.id),
)
