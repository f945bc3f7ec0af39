import type { DeliveryPlan, Timing } from "./plan"
import { readDistricts } from "./postcode-areas"

/** What shoppers read of an option. */
export interface Wording {
  name: string
  time: string
}

export type WordedPlan = Pick<DeliveryPlan, "days" | "cutOff" | "districts">

const LEAVING = /\b(d[ie]spatch|sent\b|send|post(ed|s)?\b|ship(s|ped)?\b|pack(ed|s)?\b|leaves?\b)/i

/** When it leaves says nothing of how long it takes, and cold goods depend on that. */
function quickDaysIn(time: string): Timing["days"] {
  const said = time
    .split(/[,;.(] /)
    .filter((clause) => !LEAVING.test(clause))
    .join()
  if (/\bsame[ -]day\b/i.test(said)) return { least: 0, most: /\bnext\b/i.test(said) ? 1 : 0 }
  const isNext = /\bnext\b.{0,10}\bday\b|\bovernight\b|(?<![-–\d])24 ?h(ou)?rs?\b/i.test(said)
  return isNext ? { least: 1, most: 1 } : null
}

/** Reads "3-5 working days", "2 days", "Next working day" or "Same day". A number outweighs the words. */
export function daysNamedIn(time: string): Timing["days"] {
  const quick = quickDaysIn(time)
  const [counted = "", least, most] =
    /\b(?<![:.])(\d{1,2})(?:\s*(?:-|–|to)\s*(\d{1,2}))?\s*(?:(?:working|business) )?(?:days?\b(?! a week)|$)/i.exec(
      time,
    ) ?? []
  if (!least || (quick && !/day/i.test(counted))) return quick
  return { least: Number(least), most: Math.max(Number(least), Number(most ?? 0)) }
}

/** Reads "ordered before 2pm" or "order by 11.30am", but not "arrives before 1pm". */
export function cutOffNamedIn(time: string): string | null {
  const [, said = ""] = /\border\w*(?: placed)? (?:before|by) (.+)/i.exec(time) ?? []
  if (/^(12 ?)?(noon|midday)/i.test(said)) return "12:00"
  const [, hours, minutes, half] = /^(\d{1,2})(?:[:.]([0-5]\d))? ?([ap]m)?/i.exec(said) ?? []
  const isPlain = half ? Number(hours) <= 12 : minutes && Number(hours) > 7 && Number(hours) < 24
  if (!isPlain) return null
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  return `${String(hour).padStart(2, "0")}:${minutes ?? "00"}`
}

/** Reads "Leeds LS1-LS17 only". Without "only", the name could as well say where it does not go. */
function districtsNamedIn(name: string): string | null {
  if (!/\bonly\b/i.test(name) || /\b(not|no|non|except|excl\w*|outside)\b/i.test(name)) return null
  const runs =
    name.match(/\b[A-Z]{1,2}\d{1,2}[A-Z]?\b(?: ?(?:[-–]|to) ?[A-Z]{0,2}\d{1,2}\b)?/g) ?? []
  const list = runs.join(", ")
  return list && readDistricts(list).faults.length === 0 ? list : null
}

/**
 * What new wording says of the plan. The short form and Medusa's own screen have only the wording,
 * and what it promises a shopper must not be left behind by the data.
 */
export function saidByWording(
  plan: Pick<DeliveryPlan, "districts">,
  before: Wording,
  now: Wording,
): Partial<WordedPlan> {
  const time = now.time === before.time ? "" : now.time
  const [days, cutOff] = [daysNamedIn(time), cutOffNamedIn(time)]
  const isFromName = ["", districtsNamedIn(before.name)].includes(plan.districts)
  const districts = now.name !== before.name && isFromName && districtsNamedIn(now.name)
  // Days that came from the old wording go with it.
  const hasNewDays = days ?? (now.time !== before.time && daysNamedIn(before.time))
  return { ...(hasNewDays && { days }), ...(cutOff && { cutOff }), ...(districts && { districts }) }
}
