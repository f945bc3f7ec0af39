import { formatPence } from "../common/money"
import { formatKg, type Timing, WEEKDAYS, type WeeklySlot, type WeightBand } from "./plan"
import { formatTime, formatTimes } from "./slot"

/** The days' numbers, from Monday. */
export const WEEK = [1, 2, 3, 4, 5, 6, 0]

/** "Monday to Thursday", or "Monday and Friday". */
export function describeWeekdays(weekdays: number[]): string {
  const places = WEEK.flatMap((weekday, place) => (weekdays.includes(weekday) ? place : []))
  const names = places.map((place) => WEEKDAYS[(place + 1) % 7] ?? "")
  const isRun = places.length > 2 && Math.max(...places) - Math.min(...places) < places.length
  return isRun ? `${names[0]} to ${names.at(-1)}` : new Intl.ListFormat("en-GB").format(names)
}

/** As `daysNamedIn` reads it. */
export function describeDays({ least, most }: NonNullable<Timing["days"]>): string {
  if (most === 0) return "Same day"
  if (least === 1 && most === 1) return "Next working day"
  return `${least === most ? most : `${least}-${most}`} working days`
}

export function describeDaysBefore(days: number): string {
  return ["The same day", "The day before"][days] ?? `${days} days before`
}

export function describeWeeklySlot(slot: WeeklySlot): string {
  const terms = [
    `capacity ${slot.capacity}`,
    slot.pricePence !== null && formatPence(slot.pricePence),
    `cut-off ${formatTime(slot.cutOff)} ${describeDaysBefore(slot.cutOffDaysBefore).toLowerCase()}`,
  ]
  return `${WEEKDAYS[slot.weekday]} ${formatTimes(slot)} (${terms.filter(Boolean).join("; ")})`
}

export function describeBand({ overGrams, extraPence }: WeightBand): string {
  return `${formatPence(extraPence)} more over ${formatKg(overGrams)}`
}
