import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { StockRow } from "#contracts/stock/stock-row"
import { searchStock } from "#medusa/tables/stock-rows"
import { parseOrRefuse } from "#platform/refusal"

const querySchema = searchedPageQuerySchema.extend({
  onlyLow: z.stringbool("onlyLow must be true or false").optional(),
})

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<StockRow>>): Promise<void> {
  res.json(await searchStock(req.scope, parseOrRefuse(querySchema, req.query)))
}
