import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { ManagedOrderRow } from "#contracts/orders/managed-order"
import { searchOrders } from "#medusa/tables/order-list"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ManagedOrderRow>>,
): Promise<void> {
  res.json(await searchOrders(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
