import { redirect } from "react-router"
import { type Listing, readListingQuery, writeListingQuery } from "#contracts/catalogue/listing"
import type { Cuisine, HomePage, ProductPage, Suggestions } from "#contracts/catalogue/pages"
import type { CategoryNode } from "#contracts/catalogue/product"
import type { SitemapEntry } from "#contracts/editorial/embeds"
import { productPath } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

/** Only what a listing understands is passed on, cut to its limits. */
function understood(params: URLSearchParams): URLSearchParams {
  return writeListingQuery(readListingQuery(params))
}

export function loadHome({ backend }: Visit): Promise<HomePage> {
  return backend.read("GET /shop/home")
}

export function loadListing(
  { backend }: Visit,
  slug: string,
  params: URLSearchParams,
): Promise<Listing> {
  return backend.read("GET /shop/listings/:slug", {
    slug,
    input: understood(params),
    wording: {
      503: {
        title: "Error loading products",
        text: "Please try again later. Details: the shop is not answering.",
      },
    },
  })
}

export function loadProduct({ backend }: Visit, id: string): Promise<ProductPage> {
  return backend.read("GET /shop/products/:id", {
    id,
    wording: { 404: { title: "Product not found" } },
  })
}

/** Follows the last part of an address from Shopify or WooCommerce, if it names a product. */
export async function redirectToProduct({ backend }: Visit, handle: string): Promise<void> {
  const page = await backend.read("GET /shop/products/:id", { id: handle }).catch(() => null)
  if (page) throw redirect(productPath(page.product.slug), 301)
}

export function loadCategories({ backend }: Visit): Promise<CategoryNode[]> {
  return backend.read("GET /shop/categories")
}

export function loadCuisines({ backend }: Visit): Promise<Cuisine[]> {
  return backend.read("GET /shop/cuisines")
}

export function loadSuggestions({ backend }: Visit, params: URLSearchParams): Promise<Suggestions> {
  return backend.read("GET /shop/suggestions", { input: understood(params) })
}

export function loadSitemap({ backend }: Visit): Promise<SitemapEntry[]> {
  return backend.read("GET /shop/sitemap")
}
