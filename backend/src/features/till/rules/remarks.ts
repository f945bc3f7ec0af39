import { formatDate } from "#contracts/common/dates"
import type { Tally } from "./tally"

function products(count: number): string {
  return `${count.toLocaleString("en-GB")} product${count === 1 ? "" : "s"}`
}

export type DoubtfulDays = Record<"mixed" | "renamed", string[]>

function salesOf(days: string[]): string {
  const first = days
    .toSorted()
    .slice(0, 3)
    .map((day) => formatDate(day, "prose"))
  return `Sales of ${first.join(", ")}${days.length > 3 ? " and other days" : ""}`
}

/** Why what is new in the tally may have been recorded before. */
export function doubtsOn({ packs }: Tally, { mixed, renamed }: DoubtfulDays): string[] {
  const causes: [string[], string][] = [
    [mixed, "were sent before with other columns, so a repeat cannot be recognised"],
    [renamed, "match those that were sent before under another till's name"],
  ]
  return causes.flatMap(([days, cause]) =>
    packs.size > 0 && days.length > 0
      ? `${salesOf(days)} ${cause}. If these are the same sales, they count twice.`
      : [],
  )
}

/** What the owner may not expect. */
export function remarksOn(tally: Tally): string[] {
  const { uncounted, countedSince, countedThatDay, packs, shelves } = tally
  const oversold = [...packs.values()].filter(
    ({ itemId, sold }) => itemId && sold > 0 && (shelves.get(itemId) ?? 0) < 0,
  )
  const remarks: [number, string][] = [
    [
      countedSince.size,
      `The stock of ${products(countedSince.size)} was counted or set after some of these sales. Those count as sales, and are not taken off the shelf again.`,
    ],
    [
      countedThatDay.size,
      `The stock of ${products(countedThatDay.size)} was counted on the day of sales that have no time. They are taken as later than the count, and a new count is asked for.`,
    ],
    [
      oversold.length,
      `The till sold more of ${products(oversold.length)} than was in stock, so a count is asked for.`,
    ],
    [
      uncounted.size,
      `The stock of ${products(uncounted.size)} is not counted, so those sales are left out.`,
    ],
  ]
  return remarks.flatMap(([count, remark]) => (count > 0 ? remark : []))
}
