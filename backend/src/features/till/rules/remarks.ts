import { formatDate } from "#contracts/common/dates"
import type { Tally } from "./tally"

function products(count: number): string {
  return `${count.toLocaleString("en-GB")} product${count === 1 ? "" : "s"}`
}

/** What the owner may not expect. `mixedDays` have sales that were sent before in another form. */
export function remarksOn(tally: Tally, mixedDays: string[], weighed: number): string[] {
  const { uncounted, countedSince, countedThatDay, packs, shelves } = tally
  const oversold = [...packs.values()].filter(
    ({ itemId, sold }) => itemId && sold > 0 && (shelves.get(itemId) ?? 0) < 0,
  )
  const days = mixedDays.slice(0, 3).map((day) => formatDate(day, "prose"))
  const remarks: [number, string][] = [
    [
      packs.size && days.length,
      `Sales of ${days.join(", ")}${mixedDays.length > 3 ? " and other days" : ""} were sent before with other columns, so a repeat cannot be recognised. If these are the same sales, they count twice.`,
    ],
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
      weighed,
      `The weights of ${products(weighed)} are taken off stock to the nearest whole step, so count those shelves now and then.`,
    ],
    [
      uncounted.size,
      `The stock of ${products(uncounted.size)} is not counted, so those sales are left out.`,
    ],
  ]
  return remarks.flatMap(([count, remark]) => (count > 0 ? remark : []))
}
