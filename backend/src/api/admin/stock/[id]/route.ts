import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { StockRow } from "#contracts/stock/stock-row"
import { MAX_STOCK } from "#contracts/stock/stock-row"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { updateStock } from "../../../../features/stock/update-stock"

function quantity(label: string): z.ZodInt {
  const message = `${label} must be a whole number from 0 to ${MAX_STOCK.toLocaleString("en-GB")}`
  return z.int(message).min(0, message).max(MAX_STOCK, message)
}

const changeSchema = z
  .object({
    stock: z
      .object({
        from: z.int("stock.from must be the figure that is being replaced"),
        to: quantity("Stock"),
      })
      .optional(),
    reorderLevel: quantity("Reorder level").nullish(),
  })
  .refine(
    ({ stock, reorderLevel }) => stock !== undefined || reorderLevel !== undefined,
    "Give a new stock figure or a reorder level",
  )

export async function POST(req: MedusaRequest, res: MedusaResponse<StockRow>): Promise<void> {
  res.json(await updateStock(req.scope, paramOf(req, "id"), parseOrRefuse(changeSchema, req.body)))
}
