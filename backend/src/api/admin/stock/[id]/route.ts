import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { stockChangeSchema } from "#contracts/stock/inputs"
import type { StockRow } from "#contracts/stock/stock-row"
import { updateStock } from "#features/stock"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse<StockRow>): Promise<void> {
  res.json(
    await updateStock(req.scope, paramOf(req, "id"), parseOrRefuse(stockChangeSchema, req.body)),
  )
}
