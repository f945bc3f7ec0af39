import { z } from "zod"
import { searchedPageQuerySchema } from "../common/paging"
import { MAX_STOCK } from "./stock-row"

function quantity(label: string): z.ZodInt {
  const message = `${label} must be a whole number from 0 to ${MAX_STOCK.toLocaleString("en-GB")}`
  return z.int(message).min(0, message).max(MAX_STOCK, message)
}

export const stockChangeSchema = z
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

export const stockQuerySchema = searchedPageQuerySchema.extend({
  onlyLow: z.stringbool("onlyLow must be true or false").optional(),
})
