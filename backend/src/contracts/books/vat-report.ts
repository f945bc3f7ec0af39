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
  /** Those made with no VAT number included. */
  documents: number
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

/** Xero takes no more invoices in one file. */
export const XERO_DOCUMENTS_A_FILE = 500

/** Sales, in the chart of accounts that Xero gives a UK business. */
export const XERO_SALES_ACCOUNT = "200"

export const xeroExportSchema = vatRangeSchema.safeExtend({
  part: z.coerce.number().int().min(1).default(1),
  accountCode: z
    .string()
    .trim()
    .regex(/^[\w.-]{1,10}$/, "An account code is 1 to 10 letters or digits")
    .default(XERO_SALES_ACCOUNT),
})
export type XeroExport = z.output<typeof xeroExportSchema>
