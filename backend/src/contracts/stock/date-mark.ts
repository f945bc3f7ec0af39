import { formatDate } from "../common/dates"

export const DATE_KINDS = { bestBefore: "Best before", useBy: "Use by" }
export type DateKind = keyof typeof DATE_KINDS

/** The date printed on a pack. `day` is yyyy-mm-dd. */
export interface DateMark {
  kind: DateKind
  day: string
}

/** What tells one batch from another. With neither, it is loose stock. */
export interface BatchMark {
  code: string
  date: DateMark | null
}

export const LOOSE: BatchMark = { code: "", date: null }
export const MAX_BATCH_CODE = 40

/** How many days before its date a batch is last on sale. */
export interface DateRule {
  useByDays: number
  bestBeforeDays: number
}

export const DEFAULT_DATE_RULE: DateRule = { useByDays: 3, bestBeforeDays: 3 }

/** `shortDated` has left sale, and has not yet passed its date. */
export type BatchStanding = "onSale" | "shortDated" | "pastDate" | "recalled"

export function describeDate({ kind, day }: DateMark): string {
  return `${DATE_KINDS[kind]} ${formatDate(day, "prose")}`
}

export function describeBatch({ code, date }: BatchMark): string {
  const parts = [code && `Batch ${code}`, date && describeDate(date)].filter(Boolean)
  return parts.join(" · ") || "No batch or date"
}
