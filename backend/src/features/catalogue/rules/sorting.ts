import type { Sort } from "#contracts/catalogue/listing"
import type { Entry } from "./entry"

type Comparison = (a: Entry, b: Entry) => number

const collator = new Intl.Collator("en-GB", { numeric: true })
const byName: Comparison = (a, b) => collator.compare(a.card.name, b.card.name)

// Weights and volumes compare well enough with each other. Prices per item follow, then the rest.
function unitRank({ card }: Entry): number {
  if (!card.pack.unitPrice) return 2
  return card.pack.unitPrice.per === "item" ? 1 : 0
}

function unitPence({ card }: Entry): number {
  return card.pack.unitPrice?.pence ?? card.pack.pricePence
}

const COMPARISONS: Record<Exclude<Sort, "relevance">, Comparison> = {
  popularity: (a, b) =>
    b.record.unitsSold - a.record.unitsSold ||
    Number(b.inStock) - Number(a.inStock) ||
    Number(b.featured) - Number(a.featured),
  priceLow: (a, b) => a.card.pack.pricePence - b.card.pack.pricePence,
  priceHigh: (a, b) => b.card.pack.pricePence - a.card.pack.pricePence,
  newest: (a, b) => b.record.createdAt - a.record.createdAt,
  name: byName,
  unitPrice: (a, b) => unitRank(a) - unitRank(b) || unitPence(a) - unitPence(b),
}

/** Ties fall to the id, so that pages never repeat or skip a product. */
export function sortEntries(entries: Entry[], sort: Sort): Entry[] {
  if (sort === "relevance") return entries
  const compare = COMPARISONS[sort]
  return entries.toSorted((a, b) => compare(a, b) || (a.record.id < b.record.id ? -1 : 1))
}
