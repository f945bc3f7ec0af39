import { z } from "zod"
import { vatRangeSchema } from "../books/vat-report"
import { pageQuerySchema, searchedPageQuerySchema } from "../common/paging"
import { line } from "../common/text"
import { MAX_SUPPLIER_LENGTH } from "../stock/stock-row"
import { MARGIN_SORTS, type MarginSort } from "./margins"
import { DEFAULT_COVER_DAYS, MAX_COVER_DAYS } from "./reorder"

const { q } = searchedPageQuerySchema.shape
const DAYS = `Days to cover must be a whole number from 1 to ${MAX_COVER_DAYS}`
const SORTS = Object.keys(MARGIN_SORTS) as MarginSort[]

export const reorderFilterSchema = z.object({
  q,
  days: z.coerce
    .number(DAYS)
    .int(DAYS)
    .min(1, DAYS)
    .max(MAX_COVER_DAYS, DAYS)
    .default(DEFAULT_COVER_DAYS),
  /** Left out for every supplier, and empty for the packs that have none. */
  supplier: line(MAX_SUPPLIER_LENGTH).optional(),
})
export type ReorderFilter = z.output<typeof reorderFilterSchema>
export const reorderQuerySchema = reorderFilterSchema.extend(pageQuerySchema.shape)

export const marginFilterSchema = vatRangeSchema.safeExtend({
  q,
  sort: z.enum(SORTS, `sort must be one of ${SORTS.join(", ")}`).default("sales"),
})
export type MarginFilter = z.output<typeof marginFilterSchema>
export const marginQuerySchema = marginFilterSchema.safeExtend(pageQuerySchema.shape)
