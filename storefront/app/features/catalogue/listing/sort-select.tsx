import type { ReactNode } from "react"
import { type ListingQuery, type Sort, SORTS } from "#contracts/catalogue/listing"
import { reused } from "~/lib/reused"
import { HiddenFields } from "~/ui/hidden-fields"
import { useAddressOf } from "./listing-address"

const NAMES: Record<Sort, string> = {
  relevance: "Best match",
  popularity: "Most popular",
  priceLow: "Price: low to high",
  priceHigh: "Price: high to low",
  newest: "Newest",
  name: "Name: A to Z",
  unitPrice: "Lowest unit price",
}

export const SortSelect = reused(function SortSelect({
  pathname,
  query,
}: {
  pathname: string
  query: ListingQuery
}): ReactNode {
  const { paramsWith, go } = useAddressOf(pathname, query)
  const kept = paramsWith({})
  kept.delete("sort")
  return (
    <form action={pathname} className="flex min-w-0 flex-1 gap-2 sm:flex-none">
      <HiddenFields values={kept} />
      <select
        name="sort"
        aria-label="Sort by"
        value={query.sort}
        className="input select rounded-full text-ellipsis"
        onChange={(event) => go({ sort: event.target.value as Sort })}
      >
        {SORTS.filter((sort) => sort !== "relevance" || query.q).map((sort) => (
          <option key={sort} value={sort}>
            {NAMES[sort]}
          </option>
        ))}
      </select>
      <button className="button button-outline hidden px-4 noscript:flex">Sort</button>
    </form>
  )
})
