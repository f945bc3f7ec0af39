import { useLocation, useNavigate, useNavigation } from "react-router"
import {
  type Listing,
  type ListingQuery,
  type Offer,
  readListingQuery,
  writeListingQuery,
} from "#contracts/catalogue/listing"
import { withQuery } from "~/lib/paths"

export const OFFER_NAMES: Record<Offer, string> = {
  sale: "On sale",
  multiBuy: "Multi-buy",
  bundle: "Bundles",
  freeDelivery: "Free delivery",
}

export const NO_FILTERS = {
  minPence: null,
  maxPence: null,
  inStock: false,
  brands: [],
  cuisines: [],
  offers: [],
}

export interface ListingAddress {
  pathname: string
  /** Runs ahead of the page while it loads, so that quick changes build on each other. */
  query: ListingQuery

  /** Any change but a page number goes back to the first page. */
  pathWith: (change: Partial<ListingQuery>) => string
  paramsWith: (change: Partial<ListingQuery>) => URLSearchParams
  go: (change: Partial<ListingQuery>) => void
}

export function useListingAddress(listing: Listing): ListingAddress & { loading: boolean } {
  const { pathname } = useLocation()
  const { location: next } = useNavigation()

  const query =
    next?.pathname === pathname ? readListingQuery(new URLSearchParams(next.search)) : listing.query
  return {
    ...useAddressOf(pathname, query),
    loading: /^\/(products|search)/.test(next?.pathname ?? ""),
  }
}

export function useAddressOf(pathname: string, query: ListingQuery): ListingAddress {
  const navigate = useNavigate()
  const paramsWith = (change: Partial<ListingQuery>): URLSearchParams =>
    writeListingQuery({ ...query, page: 1, ...change })
  const pathWith = (change: Partial<ListingQuery>): string =>
    withQuery(pathname, paramsWith(change))
  return {
    pathname,
    query,
    pathWith,
    paramsWith,
    go: (change) => void navigate(pathWith(change), { preventScrollReset: true, flushSync: true }),
  }
}
