import { z } from "zod"
import type { DayRange } from "../common/dates"

const day = (name: string): z.ZodISODate =>
  z.iso
    .date(`${name} must be a real date`)
    .refine((text) => text >= "2000", `${name} must be in the year 2000 or later`)

export const vatRangeSchema = z
  .object({ from: day("The first day"), to: day("The last day") })
  .refine(({ from, to }) => from <= to, {
    path: ["to"],
    error: "The last day cannot be before the first",
  })

export interface VatAmounts {
  netPence: number
  vatPence: number
  grossPence: number
}

/** Goods and delivery together. `balance` is what was invoiced less what was credited. */
export type VatFigures = Record<"invoiced" | "credited" | "balance", VatAmounts>

export interface VatReport extends DayRange {
  /** False when it covers the TEST- series. */
  live: boolean
  invoices: number
  creditNotes: number
  /** Sales in the UK. */
  rates: (VatFigures & { rate: number })[]
  /** Zero-rated sales to the Channel Islands, if there were any. */
  exports: VatFigures | null
  total: VatFigures
  /** Sales made with no VAT number, less their refunds. They are in no other figure. */
  unregisteredPence: number
}

export type VatReportRow = VatFigures & { name: string }

export function vatReportRows({ rates, exports, total }: VatReport): VatReportRow[] {
  return [
    ...rates.map((figures) => ({ ...figures, name: `${figures.rate}%` })),
    ...(exports ? [{ ...exports, name: "Exports (0%)" }] : []),
    { ...total, name: "Total" },
  ]
}
