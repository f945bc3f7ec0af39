import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Suggestions } from "../../../contracts/catalogue-pages"
import { readListingQuery } from "../../../contracts/listing"
import { suggestions } from "../../../domain/catalogue/pages"
import { profileOf, searchParamsOf } from "../../../lib/requests"
import { searchBeside } from "../../../search/content-search"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

const MOST_CONTENT = 2

export async function GET(req: MedusaRequest, res: MedusaResponse<Suggestions>): Promise<void> {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  const { q } = readListingQuery(searchParamsOf(req))
  res.json({
    ...suggestions(index, q, profileOf(req)),
    content: (await searchBeside(req.scope, q)).slice(0, MOST_CONTENT),
  })
}
