import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { stockQuerySchema } from "#contracts/stock/inputs"
import type { StockRow } from "#contracts/stock/stock-row"
import { searchStock } from "#medusa/tables/stock-rows"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<StockRow>>): Promise<void> {
  res.json(await searchStock(req.scope, parseOrRefuse(stockQuerySchema, req.query)))
}
