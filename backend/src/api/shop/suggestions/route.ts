import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readListingQuery } from "#contracts/catalogue/listing"
import type { Suggestions } from "#contracts/catalogue/pages"
import { searchParamsOf } from "#platform/requests"
import { productIndex } from "../../../features/catalogue/product-index"
import { suggestions } from "../../../features/catalogue/rules/pages"
import { searchBeside } from "../../../features/editorial/content-search"
import { profileOf } from "../../../features/labels/profile-of-request"

const MOST_CONTENT = 2

export async function GET(req: MedusaRequest, res: MedusaResponse<Suggestions>): Promise<void> {
  const { q } = readListingQuery(searchParamsOf(req))
  res.json({
    ...suggestions(productIndex, q, profileOf(req)),
    content: (await searchBeside(req.scope, q)).slice(0, MOST_CONTENT),
  })
}
