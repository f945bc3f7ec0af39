import { X } from "lucide-react"
import type { ReactNode } from "react"
import type { ListingQuery } from "#contracts/catalogue/listing"
import { formatRoundPence } from "#contracts/common/money"
import { Link } from "~/ui/link"
import { type ListingAddress, NO_FILTERS, OFFER_NAMES } from "./listing-address"

/** Each filter in force, with the change that takes it off. */
export function activeFilters({
  minPence,
  maxPence,
  inStock,
  offers,
  cuisines,
  brands,
}: ListingQuery): [string, Partial<ListingQuery>][] {
  const without = <Value,>(values: Value[], gone: Value): Value[] =>
    values.filter((value) => value !== gone)
  const filters: [string, Partial<ListingQuery>][] = []
  if (minPence !== null) filters.push([`From ${formatRoundPence(minPence)}`, { minPence: null }])
  if (maxPence !== null) filters.push([`Up to ${formatRoundPence(maxPence)}`, { maxPence: null }])
  if (inStock) filters.push(["In stock", { inStock: false }])
  for (const offer of offers) filters.push([OFFER_NAMES[offer], { offers: without(offers, offer) }])
  for (const name of cuisines) filters.push([name, { cuisines: without(cuisines, name) }])
  for (const name of brands) filters.push([name, { brands: without(brands, name) }])
  return filters
}

export function ActiveFilters({
  address: { query, pathWith },
}: {
  address: ListingAddress
}): ReactNode {
  const filters = activeFilters(query)
  return (
    <>
      {filters.map(([label, change]) => (
        <Link
          key={pathWith(change)}
          to={pathWith(change)}
          preventScrollReset
          aria-label={`Remove filter: ${label}`}
          className="chip max-w-full"
        >
          <span className="truncate">{label}</span>
          <X size={14} className="shrink-0" />
        </Link>
      ))}
      {filters.length > 1 && (
        <Link to={pathWith(NO_FILTERS)} preventScrollReset className="link p-1">
          Clear all
        </Link>
      )}
    </>
  )
}
