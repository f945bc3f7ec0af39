export interface PackOffer {
  id: string
  amount: number
  pricePence: number
  /** How many more of it a cart may take. */
  available: number
}

// Bounds the search for a product with a great many sizes. The best value ones are kept.
const MOST_SIZES = 8
const MOST_STEPS = 100_000
const SLACK = 1e-6

/** The largest packs first, for a need that must be met in no more than `most` of them. */
export function fewestPacks(need: number, offers: PackOffer[], most: number): Map<string, number> {
  const counts = new Map<string, number>()
  let [left, room] = [need, most]
  for (const { id, amount, available } of [...offers].sort((a, b) => b.amount - a.amount)) {
    const count = Math.min(available, room, Math.ceil((left - SLACK) / amount))
    if (count <= 0) continue
    counts.set(id, count)
    left -= count * amount
    room -= count
  }
  return counts
}

/** How many of each pack cover the need for least, and then in fewest packs. All there is, if nothing does. */
export function cheapestPacks(need: number, offers: PackOffer[]): Map<string, number> {
  const sizes = offers
    .filter(({ available }) => available > 0)
    .sort((a, b) => a.pricePence / a.amount - b.pricePence / b.amount)
    .slice(0, MOST_SIZES)
  let best = { counts: sizes.map(({ available }) => available), pence: Infinity, packs: Infinity }
  let steps = 0

  const search = (counts: number[], left: number, pence: number, packs: number): void => {
    if (left <= SLACK) {
      if (pence < best.pence || (pence === best.pence && packs < best.packs))
        best = { counts, pence, packs }
      return
    }
    const size = sizes[counts.length]
    // No later size is better value than this one, so the rest cannot cost less than this.
    if (
      !size ||
      steps++ > MOST_STEPS ||
      pence + (left * size.pricePence) / size.amount > best.pence + SLACK
    )
      return
    for (
      let count = Math.min(size.available, Math.ceil(left / size.amount - SLACK / size.amount));
      count >= 0;
      count--
    ) {
      search(
        [...counts, count],
        left - count * size.amount,
        pence + count * size.pricePence,
        packs + count,
      )
    }
  }
  search([], need, 0, 0)
  return new Map(
    sizes.flatMap(({ id }, index) =>
      best.counts[index] ? [[id, best.counts[index]] as const] : [],
    ),
  )
}
