import { RATE_DAYS } from "#contracts/buying/reorder"
import type { ItemCover } from "#medusa/tables/stock-cover"

const DAY_MS = 24 * 60 * 60 * 1000
/** Otherwise one good first day would pass for every day. */
const LEAST_DAYS = 7

/** Units for each day in stock. `ageMs` is how long the line has been there to buy, of which a day begun is a whole one. */
export function rateOfSale(units: number, ageMs: number, soldOutDays = 0): number {
  const days = Math.min(RATE_DAYS, Math.ceil(ageMs / DAY_MS)) - soldOutDays
  return Math.max(0, units) / Math.max(LEAST_DAYS, days)
}

/** Without the binary noise that would round 7.000000000000001 up to 8. */
function salesIn(days: number, rate: number): number {
  return Number((days * rate).toFixed(6))
}

export type Cover = Omit<ItemCover, "itemId">

/** Stock goes out soonest date first, so each batch waits for those before it. Open orders take the first units. */
function unitsExpiring({ undated, reserved, leaving }: Cover, rate: number): number {
  let [ahead, expiring] = [undated - reserved, 0]
  for (const { units, days } of leaving.toSorted((a, b) => a.days - b.days)) {
    const sold = Math.min(units, Math.max(0, Math.floor(salesIn(days, rate)) - ahead))
    ahead += sold
    expiring += units - sold
  }
  return expiring
}

export interface Suggestion {
  quantity: number
  expiring: number
}

/** Enough to sell for `days` and be left with the reorder level. A pack at that level, or sold out, needs at least one. */
export function suggestOrder(
  cover: Cover,
  { rate, days, reorderLevel }: { rate: number; days: number; reorderLevel: number | null },
): Suggestion {
  const expiring = unitsExpiring(cover, rate)
  const spare = cover.stock - expiring - (reorderLevel ?? 0)
  const isDue = reorderLevel === null ? cover.stock <= 0 : spare <= 0
  return { expiring, quantity: Math.max(Math.ceil(salesIn(days, rate) - spare), Number(isDue)) }
}
