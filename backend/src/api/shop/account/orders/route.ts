import { readListingQuery } from "#contracts/catalogue/listing"
import { requireShopper } from "#features/accounts"
import { readOrderHistory } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/account/orders", (req) =>
  readOrderHistory(req.scope, requireShopper(req), readListingQuery(req.input()).page),
)
