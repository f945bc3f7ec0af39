import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { ManagedOrderRow } from "../../../contracts/admin-orders"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchOrders } from "../../../queries/managed-orders"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ManagedOrderRow>>,
): Promise<void> {
  res.json(await searchOrders(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
