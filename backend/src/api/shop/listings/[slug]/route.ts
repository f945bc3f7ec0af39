import { readListingQuery } from "#contracts/catalogue/listing"
import { catalogueOf, listingPage } from "#features/catalogue"
import { searchBeside } from "#features/editorial"
import { profileOf } from "#features/labels"
import { noteMissedSearch } from "#features/search"
import { handle } from "#platform/handle"
import { notFound } from "#platform/refusal"

const MOST_CONTENT = 8
const HOUR_MS = 60 * 60 * 1000

export const GET = handle("GET /shop/listings/:slug", async (req) => {
  const catalogue = catalogueOf(req.scope)
  const shelf = catalogue.shelf(req.params.slug)
  if (!shelf) throw notFound("Category not found")
  const query = readListingQuery(req.input())
  const listing = listingPage(
    catalogue,
    shelf,
    query,
    String(Math.floor(Date.now() / HOUR_MS)),
    profileOf(req),
  )
  if (!query.q || shelf.slug !== "all" || query.page > 1) return listing

  const content = await searchBeside(req.scope, query.q)
  // Only words that the whole shop has nothing for: filters and categories hide things on purpose.
  if (content.length === 0 && catalogue.select(shelf, query.sort, query.q).entries.length === 0) {
    await noteMissedSearch(req.scope, query.q)
  }
  return { ...listing, content: content.slice(0, MOST_CONTENT) }
})
