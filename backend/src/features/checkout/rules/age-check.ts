import { londonClock } from "#contracts/common/dates"
import { isRealDay } from "#platform/rules/calendar"

const ADULT = 18
const OLDEST = 125

/** A date box sends yyyy-mm-dd. A browser without one sends what was typed, day first. */
function readBirthday(typed: string): string | null {
  const [, date = "", month = "", year] = /^(\d\d?)[/. -](\d\d?)[/. -](\d{4})$/.exec(typed) ?? []
  const day = year ? `${year}-${month.padStart(2, "0")}-${date.padStart(2, "0")}` : typed
  return isRealDay(day) ? day : null
}

/** Why this person cannot buy age-restricted goods, or null. A 29 February birthday falls on 1 March. */
export function ageProblem(dateOfBirth: string, now: Date): string | null {
  if (!dateOfBirth) return "Please enter your date of birth"
  const born = readBirthday(dateOfBirth)
  const today = londonClock(now).day
  const age =
    born &&
    Number(today.slice(0, 4)) - Number(born.slice(0, 4)) - Number(today.slice(5) < born.slice(5))
  if (typeof age !== "number" || age < 0 || age > OLDEST)
    return "Please enter a valid date of birth"
  return age < ADULT ? `You must be ${ADULT} or over to buy age-restricted products` : null
}
