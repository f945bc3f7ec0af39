import { londonClock } from "#contracts/common/dates"
import type { ImportFault } from "#contracts/import/report"
import { momentOf, Unreadable, type Written } from "#features/import"

/** A till's clock may run a little fast. */
const CLOCK_SLACK_MS = 3_600_000

/** When a sale was made, as nearly as the till says. */
export interface SaleTime {
  /** In London. */
  day: string
  /** hh:mm, if the till gave a time. */
  minute: string | null
  /** The last instant at which it can have happened. */
  at: string
}

/** One line of a receipt, or one product's total for a day. */
export interface TillLine {
  barcode: string
  sku: string
  name: string
  /** Below zero for a refund. */
  quantity: number
  /** The weight that the quantity may stand for. It counts only for goods that are sold by weight. */
  grams?: number
  /** Why the quantity is no count of packs. */
  unlessWeighed?: ImportFault
  /** Of the whole line, with VAT. Never below zero. */
  takingsPence: number | null
  till: string
  receipt: string
  when: SaleTime | null
}

export function saleTimeOf(written: Written, now: Date): SaleTime {
  const time = written.time?.replace(/^\d\d:\d\d$/, "$&:59")
  const moment = momentOf({ ...written, time }, "23:59:59")
  if (!time?.includes(".")) moment.setUTCMilliseconds(999)
  const { day, time: minute } = londonClock(moment)
  if (day > londonClock(new Date(now.getTime() + CLOCK_SLACK_MS)).day)
    throw new Unreadable(`${day} has not come yet. Check the date, and the till's clock.`)
  if (!day.startsWith("20")) throw new Unreadable(`${day} is before the year 2000.`)
  return { day, minute: time ? minute : null, at: (moment < now ? moment : now).toISOString() }
}
