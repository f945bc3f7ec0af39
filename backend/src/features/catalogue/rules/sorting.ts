import type { Sort } from "#contracts/catalogue/listing"
import type { Pack } from "#contracts/catalogue/product"
import type { Entry } from "./entry"

type Comparison = (a: Entry, b: Entry) => number

const collator = new Intl.Collator("en-GB", { numeric: true })
const byName: Comparison = (a, b) => collator.compare(a.card.name, b.card.name)

// Weights and volumes compare well enough with each other. Prices per item follow, then the rest.
function unitRank({ unitPrice }: Pack): number {
  if (!unitPrice) return 2
  return unitPrice.per === "item" ? 1 : 0
}

function unitPence({ unitPrice, pricePence }: Pack): number {
  return unitPrice?.pence ?? pricePence
}

/** The sorts that go by a pack. They choose each card's pack, and then order the cards. */
export const PACK_ORDERS: Partial<Record<Sort, (a: Pack, b: Pack) => number>> = {
  priceLow: (a, b) => a.pricePence - b.pricePence,
  priceHigh: (a, b) => b.pricePence - a.pricePence,
  unitPrice: (a, b) => unitRank(a) - unitRank(b) || unitPence(a) - unitPence(b),
}

const PRODUCT_ORDERS: Partial<Record<Sort, Comparison>> = {
  popularity: (a, b) =>
    b.record.unitsSold - a.record.unitsSold ||
    Number(b.inStock) - Number(a.inStock) ||
    Number(b.featured) - Number(a.featured),
  newest: (a, b) => b.arrivedAt - a.arrivedAt || b.record.createdAt - a.record.createdAt,
  name: byName,
}

/** Ties fall to the id, so that pages never repeat or skip a product. Relevance is the search's to decide. */
function comparisonFor(sort: Sort): Comparison | undefined {
  const byPack = PACK_ORDERS[sort]
  const compare: Comparison | undefined = byPack
    ? (a, b): number => byPack(a.card.pack, b.card.pack)
    : PRODUCT_ORDERS[sort]
  return compare && ((a, b): number => compare(a, b) || (a.record.id < b.record.id ? -1 : 1))
}

export function sortEntries<T extends Entry>(entries: T[], sort: Sort): T[] {
  const compare = comparisonFor(sort)
  return compare ? entries.toSorted(compare) : entries
}

/** Puts a few into their places in a sorted array, which it changes. */
export function insertInOrder<T extends Entry>(sorted: T[], few: T[], sort: Sort): T[] {
  const compare = comparisonFor(sort)
  for (const entry of few) {
    let [low, high] = [0, sorted.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      const other = sorted[middle]
      if (other && compare && compare(other, entry) > 0) high = middle
      else low = middle + 1
    }
    sorted.splice(low, 0, entry)
  }
  return sorted
}
