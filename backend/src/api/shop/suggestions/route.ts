import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readListingQuery } from "#contracts/catalogue/listing"
import type { Suggestions } from "#contracts/catalogue/pages"
import { profileOf, searchParamsOf } from "#platform/requests"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { suggestions } from "../../../features/catalogue/rules/pages"
import { searchBeside } from "../../../features/editorial/content-search"

const MOST_CONTENT = 2

export async function GET(req: MedusaRequest, res: MedusaResponse<Suggestions>): Promise<void> {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  const { q } = readListingQuery(searchParamsOf(req))
  res.json({
    ...suggestions(index, q, profileOf(req)),
    content: (await searchBeside(req.scope, q)).slice(0, MOST_CONTENT),
  })
}
