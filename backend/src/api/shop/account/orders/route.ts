import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readListingQuery } from "#contracts/catalogue/listing"
import type { OrderHistory } from "#contracts/orders/order"
import { searchParamsOf } from "#platform/requests"
import { requireShopper } from "../../../../features/accounts/identify-shopper"
import { readOrderHistory } from "../../../../features/orders/own-orders"

export async function GET(req: MedusaRequest, res: MedusaResponse<OrderHistory>): Promise<void> {
  res.json(
    await readOrderHistory(
      req.scope,
      requireShopper(req),
      readListingQuery(searchParamsOf(req)).page,
    ),
  )
}
