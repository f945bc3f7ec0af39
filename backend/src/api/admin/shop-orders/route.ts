import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { ManagedOrderRow } from "#contracts/orders/managed-order"
import { parseOrRefuse } from "#platform/refusal"
import { searchOrders } from "../../../features/orders/managed-orders"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ManagedOrderRow>>,
): Promise<void> {
  res.json(await searchOrders(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
