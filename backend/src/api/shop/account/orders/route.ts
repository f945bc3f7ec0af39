import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { OrderHistory } from "../../../../contracts/account"
import { readListingQuery } from "../../../../contracts/listing"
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
