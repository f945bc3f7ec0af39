import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { StockRow } from "../../../contracts/inventory"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchStock } from "../../../queries/inventory"

const querySchema = searchedPageQuerySchema.extend({
  onlyLow: z.stringbool("onlyLow must be true or false").optional(),
})

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<StockRow>>): Promise<void> {
  res.json(await searchStock(req.scope, parseOrRefuse(querySchema, req.query)))
}
