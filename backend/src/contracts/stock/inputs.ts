import { z } from "zod"
import { formatPence } from "../common/money"
import { searchedPageQuerySchema } from "../common/paging"
import { line } from "../common/text"
import { type BatchMark, MAX_BATCH_CODE } from "./date-mark"
import { MAX_COST_PENCE, MAX_SHELF_LENGTH, MAX_STOCK, MAX_SUPPLIER_LENGTH } from "./stock-row"

const MAX_COUNTED_BATCHES = 200

function quantity(label: string, least = 0): z.ZodInt {
  const message = `${label} must be a whole number from ${least} to ${MAX_STOCK.toLocaleString("en-GB")}`
  return z.int(message).min(least, message).max(MAX_STOCK, message)
}

function pence(label: string, least: number): z.ZodInt {
  const message = `${label} must be in pounds and pence, from ${formatPence(least)} to ${formatPence(MAX_COST_PENCE)}`
  return z.int(message).min(least, message).max(MAX_COST_PENCE, message)
}

const DAY_RULE = "Give a real date, between the years 2000 and 2099"
/** Empty for none. */
export const dayOrNone = z
  .string(DAY_RULE)
  .refine((day) => !day || (day.startsWith("20") && z.iso.date().safeParse(day).success), DAY_RULE)
  .default("")

const batchId = line(100)

/** A batch as a form has it. `kind` counts only with a `day`. */
export const typedMarkSchema = z.object({
  code: line(MAX_BATCH_CODE).default(""),
  kind: z.enum(["bestBefore", "useBy"], "Choose Best before or Use by").default("bestBefore"),
  day: dayOrNone,
})

export function markOf({ code, kind, day }: z.output<typeof typedMarkSchema>): BatchMark {
  return { code, date: day ? { kind, day } : null }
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
    supplier: line(MAX_SUPPLIER_LENGTH).optional(),
    costPence: pence("Cost", 0).nullish(),
    shelf: line(MAX_SHELF_LENGTH).optional(),
  })
  .refine(
    (change) => Object.values(change).some((value) => value !== undefined),
    "Give a new stock figure or a reorder level",
  )

export const receiptSchema = typedMarkSchema.extend({
  quantity: quantity("Quantity", 1),
  /** Stands for the key, so that a form that is corrected after a lost reply is still one delivery. */
  formId: line(100).optional(),
  /** Where these are left out, the pack's own apply. Where they are given, they become the pack's own. */
  supplier: line(MAX_SUPPLIER_LENGTH).default(""),
  costPence: pence("Cost", 0).nullable().default(null),
})

export const countSchema = z
  .object({
    /** What all its batches at the shop came to when counting began. */
    shelfShown: z.number("shelfShown must be the figure that was on show"),
    /** Of the whole shelf, with goods that are sold and not yet packed. */
    total: quantity("The count").optional(),
    /** With no `batchId`, a batch that was found on the shelf. */
    batches: z
      .array(
        typedMarkSchema.extend({
          batchId: batchId.optional(),
          /** What it had on the screen. A colleague who dates loose stock leaves the total as it was. */
          shown: z.number().optional(),
          quantity: quantity("The count"),
        }),
      )
      .max(MAX_COUNTED_BATCHES, `A count can have ${MAX_COUNTED_BATCHES} batches at most`)
      .default([]),
  })
  .refine(
    ({ total, batches }) => (total === undefined) === batches.length > 0,
    "Give either a count of the shelf or one for each batch",
  )

export const wasteSchema = z.object({
  batchId,
  quantity: quantity("Quantity", 1),
  /** How many the batch had on the screen, so that two people do not both record the same waste. */
  shown: z.number().optional(),
  note: line(200).default(""),
})

export const markdownSchema = z.object({
  batchId,
  /** With VAT. Null puts it back to the ordinary price. */
  pence: pence("The price", 1).nullable(),
  sellsPastDate: z.boolean().default(false),
})

export const stockQuerySchema = searchedPageQuerySchema.extend({
  onlyLow: z.stringbool("onlyLow must be true or false").optional(),
  toCount: z.stringbool("toCount must be true or false").optional(),
})

const DAYS_AHEAD = "days must be a whole number from 0 to 365"
export const shortDatesQuerySchema = searchedPageQuerySchema.extend({
  days: z.coerce
    .number(DAYS_AHEAD)
    .int(DAYS_AHEAD)
    .min(0, DAYS_AHEAD)
    .max(365, DAYS_AHEAD)
    .default(14),
})
