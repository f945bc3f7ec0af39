import {
  type Facets,
  type FacetValue,
  type ListingQuery,
  OFFERS,
} from "#contracts/catalogue/listing"
import type { Entry } from "./entry"

const MAX_FACET_VALUES = 60

class Tally {
  private readonly counts = new Map<string, number>()

  constructor(private readonly chosen: string[]) {
    for (const value of chosen) this.counts.set(value, 0)
  }

  accepts(values: string[]): boolean {
    return this.chosen.length === 0 || values.some((value) => this.chosen.includes(value))
  }

  count(values: string[]): void {
    for (const value of values) this.counts.set(value, (this.counts.get(value) ?? 0) + 1)
  }

  /** The chosen values and the commonest others, in alphabetical order. */
  values(): FacetValue[] {
    return [...this.counts]
      .map(([value, count]) => ({ value, count }))
      .sort((a, b) => b.count - a.count)
      .filter(({ value }, rank) => rank < MAX_FACET_VALUES || this.chosen.includes(value))
      .sort((a, b) => a.value.localeCompare(b.value, "en-GB"))
  }
}

/**
 * Keeps the order of `entries`. Each facet is counted under every filter but its own, so a count
 * is the number of products that ticking its box would bring.
 */
export function filterEntries(
  entries: Entry[],
  query: ListingQuery,
): { matches: Entry[]; facets: Facets } {
  const brands = new Tally(query.brands)
  const cuisines = new Tally(query.cuisines)
  const offers = new Tally(query.offers)
  const matches: Entry[] = []
  let inStock = 0
  let topPence = 0

  for (const entry of entries) {
    const { pricePence } = entry.card.pack
    topPence = Math.max(topPence, pricePence)
    if (pricePence < (query.minPence ?? 0) || pricePence > (query.maxPence ?? Infinity)) continue

    const entryCuisines = entry.cuisine ? [entry.cuisine] : []
    const brandFits = brands.accepts(entry.card.brands)
    const cuisineFits = cuisines.accepts(entryCuisines)
    const offerFits = offers.accepts(entry.offers)
    if (query.inStock && !entry.inStock) continue

    if (cuisineFits && offerFits) brands.count(entry.card.brands)
    if (brandFits && offerFits) cuisines.count(entryCuisines)
    if (brandFits && cuisineFits) offers.count(entry.offers)
    if (brandFits && cuisineFits && offerFits) {
      matches.push(entry)
      if (entry.inStock) inStock += 1
    }
  }
  const offerValues = offers.values()
  return {
    matches,
    facets: {
      brands: brands.values(),
      cuisines: cuisines.values(),
      offers: OFFERS.flatMap((offer) => offerValues.filter(({ value }) => value === offer)),
      inStock,
      topPence,
    },
  }
}
