import type { BatchMark, BatchStanding, DateMark, DateRule } from "#contracts/stock/date-mark"
import { addDays } from "#platform/rules/calendar"

export interface Batch extends BatchMark {
  id: string
  itemId: string
  locationId: string
  /** Below zero when more has gone out than was ever entered. */
  quantity: number
  supplier: string
  costPence: number | null
  reducedPence: number | null
  sellsPastDate: boolean
  recallId: string | null
}

/** The day in London, with the owner's rule. */
export interface Calendar extends DateRule {
  today: string
}

export function lastDayOnSale({ kind, day }: DateMark, rule: DateRule): string {
  return addDays(day, -(kind === "useBy" ? rule.useByDays : rule.bestBeforeDays))
}

/** Only a marked-down batch shows its own date, which selling past a best-before depends on. */
export function outlivesDate({ date, reducedPence, sellsPastDate }: Batch): boolean {
  return sellsPastDate && reducedPence !== null && date?.kind === "bestBefore"
}

export function standingOf(batch: Batch, calendar: Calendar): BatchStanding {
  const { date, recallId } = batch
  if (recallId) return "recalled"
  if (!date || outlivesDate(batch) || calendar.today <= lastDayOnSale(date, calendar))
    return "onSale"
  return calendar.today <= date.day ? "shortDated" : "pastDate"
}

/** Whether it matters which of an item's units are taken. */
export function isMarked({ code, date, recallId }: Batch): boolean {
  return code !== "" || date !== null || recallId !== null
}

export function hasMark(batch: BatchMark, { code, date }: BatchMark): boolean {
  return (
    batch.code.toUpperCase() === code.toUpperCase() &&
    batch.date?.day === date?.day &&
    batch.date?.kind === date?.kind
  )
}

/** Stock with no date was there before any had one, so it goes first. Ties keep their order. */
export function soonestFirst(batches: Batch[]): Batch[] {
  const rank = ({ date, code }: Batch): string => date?.day ?? (code ? "0" : "")
  return batches.toSorted((a, b) => rank(a).localeCompare(rank(b)))
}
