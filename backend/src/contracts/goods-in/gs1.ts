import { isGtin } from "./barcode"

/** FNC1, which ends a field whose length is not fixed. */
export const SEPARATOR = "\x1d"

export interface Gs1Fields {
  /** What follows the first two digits of each identifier, by those digits. A net weight is under "310". */
  values: Map<string, string>
  /** A separator was missing, so the end of a field had to be guessed. */
  isGuessed: boolean
}

/** With the identifier. GS1 has fixed this list for good, so any other field runs to a separator. */
const FIXED_LENGTHS: [RegExp, number][] = [
  [/^00/, 20],
  [/^(0[1-3]|41)/, 16],
  [/^04/, 18],
  [/^1[1-9]/, 8],
  [/^20/, 4],
  [/^3[1-6]/, 10],
]

const YYMMDD = /^(\d\d)(0[1-9]|1[0-2])(\d\d)$/

/** As yyyy-mm-dd. Day 00 is the month's last. */
export function readGs1Day(yymmdd: string): string | null {
  const [, year, month, day] = YYMMDD.exec(yymmdd) ?? []
  if (!day) return null
  const last = new Date(Date.UTC(2000 + Number(year), Number(month), 0)).getUTCDate()
  return Number(day) > last ? null : `20${year}-${month}-${day === "00" ? last : day}`
}

function nameOf(field: string): string {
  return field.startsWith("310") ? "310" : field.slice(0, 2)
}

function fixedLength(field: string): number | undefined {
  return FIXED_LENGTHS.find(([start]) => start.test(field))?.[1]
}

function isWellFormed(field: string): boolean {
  const length = fixedLength(field)
  if (length) return field.length === length && /^\d+$/.test(field)
  if (/^3[07]/.test(field)) return /^\d{3,10}$/.test(field)
  return /^(10|21)/.test(field) ? field.length > 2 && field.length <= 22 : /^\d\d./.test(field)
}

/** Whether `field` is better taken for a field of its own than for more of the one before it. */
function isLikelyNext(field: string, before: string[], thisYear: number): boolean {
  const [name, seen] = [nameOf(field), before.map(nameOf)]
  if (seen.includes(name)) return false
  if (["11", "13", "15", "17"].includes(name)) {
    const year = Number(readGs1Day(field.slice(2))?.slice(0, 4))
    const isDated = seen.includes("15") || seen.includes("17")
    return !isDated && year >= thisYear - 2 && year <= thisYear + 10
  }
  if (name === "310") return /^310[0-3]0/.test(field)
  if (name === "01") return !seen.includes("02") && isGtin(field.slice(2))
  // 02 never comes without 37.
  if (name === "37") return seen.includes("02") && /^37[1-9]\d{0,3}$|^370\d+$/.test(field)
  // A batch can be anything, so it is looked for only after digits.
  return name === "10" && /^3[07]/.test(before.at(-1) ?? "")
}

/** With `thisYear`, a field may end where a likely one begins, as the scanner may drop separators. */
function split(
  text: string,
  before: string[],
  thisYear?: number,
  isGuess = false,
): string[] | null {
  if (!text) return before
  const length = fixedLength(text)
  const couldRunOn = thisYear !== undefined && /^(10|21|3[07]\d*\D|3[07]\d{5})/.test(text)
  const earlyEnds = couldRunOn ? Array.from(text.slice(3, 23), (_, index) => index + 3) : []
  for (const end of length ? [length] : [...earlyEnds, text.length]) {
    const field = text.slice(0, end)
    if (!isWellFormed(field) || (isGuess && !isLikelyNext(field, before, thisYear ?? 0))) continue
    const fields = split(text.slice(end), [...before, field], thisYear, !length)
    if (fields) return fields
  }
  return null
}

/** Null if it breaks GS1's rules. `text` is as the bars hold it, with or without its separators. */
export function readGs1Fields(text: string, thisYear: number): Gs1Fields | null {
  const runs = text.split(SEPARATOR)
  const splitRuns = runs.map((run) => split(run, [], runs.length === 1 ? thisYear : undefined))
  if (!splitRuns.every((fields) => fields !== null)) return null
  return {
    values: new Map(
      splitRuns.flat().map((field) => [nameOf(field), field.slice(nameOf(field).length)]),
    ),
    isGuessed: splitRuns.some((fields) => fields.slice(0, -1).some((field) => !fixedLength(field))),
  }
}
