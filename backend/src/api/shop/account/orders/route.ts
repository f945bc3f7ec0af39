import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readListingQuery } from "#contracts/catalogue/listing"
import type { OrderHistory } from "#contracts/orders/order"
import { requireShopper } from "#features/accounts"
import { readOrderHistory } from "#features/orders"
import { searchParamsOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<OrderHistory>): Promise<void> {
  res.json(
    await readOrderHistory(
      req.scope,
      requireShopper(req),
      readListingQuery(searchParamsOf(req)).page,
    ),
  )
}
