import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readListingQuery } from "#contracts/catalogue/listing"
import type { Suggestions } from "#contracts/catalogue/pages"
import { productIndex, suggestions } from "#features/catalogue"
import { searchBeside } from "#features/editorial"
import { profileOf } from "#features/labels"
import { searchParamsOf } from "#platform/requests"

const MOST_CONTENT = 2

export async function GET(req: MedusaRequest, res: MedusaResponse<Suggestions>): Promise<void> {
  const { q } = readListingQuery(searchParamsOf(req))
  res.json({
    ...suggestions(productIndex, q, profileOf(req)),
    content: (await searchBeside(req.scope, q)).slice(0, MOST_CONTENT),
  })
}
