import { redirect } from "react-router"
import type { Listing } from "#contracts/catalogue/listing"
import { readListingQuery, writeListingQuery } from "#contracts/catalogue/listing"
import type { Cuisine, HomePage, ProductPage, Suggestions } from "#contracts/catalogue/pages"
import type { CategoryNode } from "#contracts/catalogue/product"
import type { SitemapEntry } from "#contracts/editorial/embeds"
import { path } from "~/lib/backend.server"
import { productPath, withQuery } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

/** Only what a listing understands is passed on, cut to its limits. */
function listingRoute(route: string, params: URLSearchParams): string {
  return withQuery(route, writeListingQuery(readListingQuery(params)))
}

export function loadHome({ backend }: Visit): Promise<HomePage> {
  return backend.read("home")
}

export function loadListing(
  { backend }: Visit,
  slug: string,
  params: URLSearchParams,
): Promise<Listing> {
  return backend.read(listingRoute(path`listings/${slug}`, params), {
    503: {
      title: "Error loading products",
      text: "Please try again later. Details: the shop is not answering.",
    },
  })
}

export function loadProduct({ backend }: Visit, id: string): Promise<ProductPage> {
  return backend.read(path`products/${id}`, { 404: { title: "Product not found" } })
}

/** Follows the last part of an address from Shopify or WooCommerce, if it names a product. */
export async function redirectToProduct({ backend }: Visit, handle: string): Promise<void> {
  const page = await backend.read<ProductPage>(path`products/${handle}`).catch(() => null)
  if (page) throw redirect(productPath(page.product.slug), 301)
}

export function loadCategories({ backend }: Visit): Promise<CategoryNode[]> {
  return backend.read("categories")
}

export function loadCuisines({ backend }: Visit): Promise<Cuisine[]> {
  return backend.read("cuisines")
}

export function loadSuggestions({ backend }: Visit, params: URLSearchParams): Promise<Suggestions> {
  return backend.read(listingRoute("suggestions", params))
}

export function loadSitemap({ backend }: Visit): Promise<SitemapEntry[]> {
  return backend.read("sitemap")
}
