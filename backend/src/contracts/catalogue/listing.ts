import {
  DEFAULT_PAGE_SIZE,
  MAX_FILTER_VALUES,
  MAX_PAGE_SIZE,
  MAX_QUERY_LENGTH,
} from "../common/limits"
import type { ContentHit } from "../editorial/embeds"
import type { Category, CategoryLink, ProductCard, Promotion } from "./product"

export const SORTS = [
  "relevance",
  "popularity",
  "priceLow",
  "priceHigh",
  "newest",
  "name",
  "unitPrice",
] as const
export type Sort = (typeof SORTS)[number]

export type Offer = Promotion | "multiBuy"
export const OFFERS: Offer[] = ["sale", "multiBuy", "bundle", "freeDelivery"]

export interface ListingQuery {
  q: string
  sort: Sort
  page: number
  limit: number
  minPence: number | null
  maxPence: number | null
  inStock: boolean
  brands: string[]
  cuisines: string[]
  offers: Offer[]
}

export interface FacetValue {
  value: string
  count: number
}

export interface Facets {
  brands: FacetValue[]
  cuisines: FacetValue[]
  offers: FacetValue[]
  inStock: number
  /** The dearest shelf price before any price filter. */
  topPence: number
}

export interface Listing {
  slug: string
  name: string
  title: string
  description: string
  breadcrumb: CategoryLink[]
  children: Category[]
  query: ListingQuery
  correctedQuery: string | null
  products: ProductCard[]
  total: number
  /** Products in the listing before any search or filter. */
  unfilteredTotal: number
  /** Says how many more would be listed but for the shopper's allergens. */
  hiddenNote: string | null
  pageCount: number
  facets: Facets
  recommended: ProductCard[]
  /** Recipes, videos and articles, on the first page of a search of the whole shop. */
  content?: ContentHit[]
}

const SORT_SPELLINGS = new Map<string, Sort>([
  ...SORTS.map((sort): [string, Sort] => [sort, sort]),
  ["price-low", "priceLow"],
  ["price-high", "priceHigh"],
])

function wholeNumber(text: string | null, fallback: number, most: number): number {
  const value = Number(text)
  return Number.isInteger(value) && value >= 1 ? Math.min(value, most) : fallback
}

/** A comma before three digits marks thousands. Any other is a decimal point. */
function pence(pounds: string | null): number | null {
  const text =
    pounds
      ?.replace(/£|,(?=\d{3})/g, "")
      .replace(",", ".")
      .trim() ?? ""
  return /^\d{0,7}\.?\d{1,6}$/.test(text) ? Math.round(Number(text) * 100) : null
}

function distinct(values: string[]): string[] {
  return [...new Set(values.filter(Boolean))].slice(0, MAX_FILTER_VALUES).sort()
}

/** Reads a listing's address. Anything unreadable takes its default, so old links keep working. */
export function readListingQuery(params: URLSearchParams): ListingQuery {
  const q = (params.get("q") ?? "").trim().slice(0, MAX_QUERY_LENGTH).trimEnd().toWellFormed()
  const sort = SORT_SPELLINGS.get(params.get("sort") ?? "") ?? "relevance"
  const [min, max] = [pence(params.get("min")), pence(params.get("max"))]
  const swapped = min !== null && max !== null && min > max
  return {
    q,
    sort: sort === "relevance" && !q ? "popularity" : sort,
    page: wholeNumber(params.get("page"), 1, Number.MAX_SAFE_INTEGER),
    limit: wholeNumber(params.get("limit"), DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE),
    minPence: swapped ? max : min,
    maxPence: swapped ? min : max,
    inStock: params.get("stock") === "1",
    brands: distinct(params.getAll("brand")),
    cuisines: distinct(params.getAll("cuisine")),
    offers: OFFERS.filter((offer) => params.getAll("offer").includes(offer)),
  }
}

/** The inverse of `readListingQuery`, leaving out defaults. */
export function writeListingQuery(query: ListingQuery): URLSearchParams {
  const params = new URLSearchParams()
  if (query.q) params.set("q", query.q)
  if (query.sort !== (query.q ? "relevance" : "popularity")) params.set("sort", query.sort)
  if (query.minPence !== null) params.set("min", String(query.minPence / 100))
  if (query.maxPence !== null) params.set("max", String(query.maxPence / 100))
  if (query.inStock) params.set("stock", "1")
  for (const brand of query.brands) params.append("brand", brand)
  for (const cuisine of query.cuisines) params.append("cuisine", cuisine)
  for (const offer of query.offers) params.append("offer", offer)
  if (query.limit !== DEFAULT_PAGE_SIZE) params.set("limit", String(query.limit))
  if (query.page > 1) params.set("page", String(query.page))
  return params
}
