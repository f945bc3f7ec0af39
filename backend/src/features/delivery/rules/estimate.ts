import { type DayRange, londonClock } from "#contracts/common/dates"
import type { Timing } from "#contracts/delivery/plan"
import { addDays, weekdayOf } from "#platform/rules/calendar"
import { isBankHoliday } from "./bank-holidays"

export interface Journey {
  timing: Timing
  closedDays: string[]
  /** A courier carries chilled or frozen goods, which must not wait in its depot. */
  isCold: boolean
}

/** More than every closed day that can be set, so only a journey that can never be made runs out. */
const LONGEST_WAIT = 4 * 365

function isOpen(day: string, { closedDays }: Journey): boolean {
  return !isBankHoliday(day) && !closedDays.includes(day)
}

function workingDaysAfter(start: string, count: number, journey: Journey): string {
  const lastWeekday = journey.timing.saturdays ? 6 : 5
  let day = start
  for (let left = count; left > 0;) {
    day = addDays(day, 1)
    const weekday = weekdayOf(day)
    if (weekday >= 1 && weekday <= lastWeekday && isOpen(day, journey)) left -= 1
  }
  return day
}

/** Whether a cold parcel that left on this day could sit through a day with no deliveries. */
function wouldWait(day: string, journey: Journey): boolean {
  const most = journey.timing.days?.most
  if (!journey.isCold || most === undefined) return false
  return workingDaysAfter(day, most, journey) !== addDays(day, most)
}

/** Staff may send cold goods on any working day that is safe, and not only on a dispatch day. */
export function mayLeaveOn(day: string, journey: Journey): boolean {
  const isCollected = [1, 2, 3, 4, 5, ...journey.timing.dispatchDays].includes(weekdayOf(day))
  return !journey.isCold || (isCollected && isOpen(day, journey) && !wouldWait(day, journey))
}

/** The first day, from this one on, on which an order may leave. */
export function firstDispatchDay(from: string, journey: Journey): string | null {
  for (let wait = 0; wait < LONGEST_WAIT; wait += 1) {
    const day = addDays(from, wait)
    const isDue = journey.timing.dispatchDays.includes(weekdayOf(day)) && isOpen(day, journey)
    if (isDue && !wouldWait(day, journey)) return day
  }
  return null
}

export function dispatchDayOf(orderedAt: Date, journey: Journey): string | null {
  const { day, time } = londonClock(orderedAt)
  return firstDispatchDay(time < journey.timing.cutOff ? day : addDays(day, 1), journey)
}

/** Null when the option promises no days. */
export function arrivalAfter(dispatchDay: string | null, journey: Journey): DayRange | null {
  const { days } = journey.timing
  if (!days || !dispatchDay) return null
  return {
    from: workingDaysAfter(dispatchDay, days.least, journey),
    to: workingDaysAfter(dispatchDay, days.most, journey),
  }
}

export function estimateDelivery(orderedAt: Date, journey: Journey): DayRange | null {
  return arrivalAfter(dispatchDayOf(orderedAt, journey), journey)
}
