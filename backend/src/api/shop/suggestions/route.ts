import { readListingQuery } from "#contracts/catalogue/listing"
import { catalogueOf, suggestions } from "#features/catalogue"
import { searchBeside } from "#features/editorial"
import { profileOf } from "#features/labels"
import { handle } from "#platform/handle"

const MOST_CONTENT = 2

export const GET = handle("GET /shop/suggestions", async (req) => {
  const { q } = readListingQuery(req.input())
  return {
    ...suggestions(catalogueOf(req.scope), q, profileOf(req)),
    content: (await searchBeside(req.scope, q)).slice(0, MOST_CONTENT),
  }
})
