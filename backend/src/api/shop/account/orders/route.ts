import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readListingQuery } from "../../../../contracts/listing"
import type { OrderHistory } from "../../../../contracts/order"
import { requireShopper, searchParamsOf } from "../../../../lib/requests"
import { readOrderHistory } from "../../../../queries/own-orders"

export async function GET(req: MedusaRequest, res: MedusaResponse<OrderHistory>): Promise<void> {
  res.json(
    await readOrderHistory(
      req.scope,
      requireShopper(req),
      readListingQuery(searchParamsOf(req)).page,
    ),
  )
}
