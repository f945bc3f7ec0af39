import { type DayRange, londonClock } from "#contracts/common/dates"
import { addDays } from "#platform/rules/calendar"
import { bankHolidays, isWeekend } from "./bank-holidays"
import { readDeliveryDays } from "./delivery-option"

const CUT_OFF = "14:00"

/** Counts working days from the day of dispatch. Null when the option's time names no days. */
export function estimateDelivery(
  time: string,
  orderedAt: Date,
  closedDays: string[],
): DayRange | null {
  const days = readDeliveryDays(time)
  if (!days) return null
  const clock = londonClock(orderedAt)
  const year = Number(clock.day.slice(0, 4))
  const closed = new Set([...bankHolidays(year), ...bankHolidays(year + 1), ...closedDays])
  const workingDaysAfter = (start: string, count: number): string => {
    let day = start
    for (let left = count; left > 0;) {
      day = addDays(day, 1)
      if (!isWeekend(day) && !closed.has(day)) left -= 1
    }
    return day
  }
  const dispatch = workingDaysAfter(clock.time < CUT_OFF ? addDays(clock.day, -1) : clock.day, 1)
  return { from: workingDaysAfter(dispatch, days.least), to: workingDaysAfter(dispatch, days.most) }
}
