import { addDays, weekdayOf } from "#platform/rules/calendar"

function isWeekend(day: string): boolean {
  return weekdayOf(day) % 6 === 0
}

/** Gauss's rule, in the form that holds from 1900 to 2099. */
function easterSunday(year: number): string {
  const moon = (19 * (year % 19) + 24) % 30
  const toSunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7
  const late = toSunday === 6 && moon >= 28
  return addDays(`${year}-03-22`, moon + toSunday - (late ? 7 : 0))
}

function mondayFrom(day: string): string {
  return addDays(day, (8 - weekdayOf(day)) % 7)
}

/** The regular bank holidays of England and Wales. One that falls at a weekend moves to the next free weekday. */
export function bankHolidays(year: number): string[] {
  const easter = easterSunday(year)
  const days = [
    addDays(easter, -2),
    addDays(easter, 1),
    ...["05-01", "05-25", "08-25"].map((from) => mondayFrom(`${year}-${from}`)),
  ]
  for (const date of ["01-01", "12-25", "12-26"]) {
    let day = `${year}-${date}`
    while (isWeekend(day) || days.includes(day)) day = addDays(day, 1)
    days.push(day)
  }
  return days.sort()
}

const known = new Map<string, string[]>()

export function isBankHoliday(day: string): boolean {
  const year = day.slice(0, 4)
  const days = known.get(year) ?? bankHolidays(Number(year))
  known.set(year, days)
  return days.includes(day)
}
