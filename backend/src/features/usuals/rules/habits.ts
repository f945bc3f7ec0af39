export interface PastOrder {
  packIds: string[]
  /** Of each pack, less what was refunded. */
  units: number[]
}

export interface Habit {
  packId: string
  orders: number
  quantity: number
  /** In at least half of the latest orders, and in two unless there has been only one. */
  regular: boolean
}

/** Fewer than are read, so that what a household has given up soon stops being added for it. */
const ORDERS_FOR_REGULARS = 6

/** The lower middle, so that one party does not raise the weekly amount. */
function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 1
}

/** Takes orders newest first. Gives the packs most often bought first, and in a tie the latest. */
export function habitsOf(orders: PastOrder[]): Habit[] {
  // The units of each pack, by the age of the order.
  const bought = new Map<string, Map<number, number>>()
  orders.forEach(({ packIds, units }, age) => {
    packIds.forEach((packId, line) => {
      const times = bought.get(packId) ?? new Map<number, number>()
      bought.set(packId, times.set(age, (times.get(age) ?? 0) + (units[line] ?? 0)))
    })
  })
  const latest = Math.min(orders.length, ORDERS_FOR_REGULARS)
  const needed = Math.min(latest, Math.max(2, latest / 2))
  return [...bought]
    .map(([packId, times]) => ({
      packId,
      orders: times.size,
      // What was missing from the parcel was still wanted.
      quantity: median([...times.values()].filter((units) => units > 0)),
      regular: [...times.keys()].filter((age) => age < latest).length >= needed,
    }))
    .sort((a, b) => b.orders - a.orders)
}
