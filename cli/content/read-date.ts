import type { Understood } from "./fault"

const MONTHS =
  "january february march april may june july august september october november december".split(" ")
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/
const TIME_OF_DAY = /[t ]\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|utc|gmt|bst|[+-]\d\d(:?\d\d)?)?$/

/** Reads a day, however it is usually written, as an ISO date. It never guesses. */
export function readDate(written: string): Understood<string> {
  const [date, rival] = new Set(readings(written).filter(isRealDate))
  if (!date)
    return { problem: `"${written}" is not a date. Write it like 5 May 2025 or 2025-05-05.` }
  if (rival) {
    return {
      problem: `"${written}" could be ${inWords(date)} or ${inWords(rival)}. Write the month as a word.`,
    }
  }
  return { value: date }
}

function readings(written: string): string[] {
  const parts = written
    .toLowerCase()
    .replace(WEEKDAY, "")
    .replace(TIME_OF_DAY, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .match(/[a-z]+|\d+/g)
  if (parts?.length !== 3) return []
  const [first = "", second = "", third = ""] = parts
  if (first.length === 4 && /^\d/.test(first)) return [isoDate(first, second, third)]
  return [isoDate(third, second, first), isoDate(third, first, second)]
}

function isoDate(year: string, month: string, day: string): string {
  const named = month.length >= 3 ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : 0
  return `${year}-${String(named || month).padStart(2, "0")}-${day.padStart(2, "0")}`
}

function isRealDate(iso: string): boolean {
  // Date turns 30 February into 2 March, so only a date that comes back unchanged is real.
  return /^\d{4}-\d\d-\d\d$/.test(iso) && new Date(iso).toJSON()?.startsWith(iso) === true
}

function inWords(iso: string): string {
  return new Date(iso).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" })
}
