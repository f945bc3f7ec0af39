import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Suggestions } from "../../../contracts/catalogue"
import { readListingQuery } from "../../../contracts/listing"
import { suggestions } from "../../../domain/catalogue/pages"
import { searchParamsOf } from "../../../lib/requests"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<Suggestions>): void {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  res.json(suggestions(index, readListingQuery(searchParamsOf(req)).q))
}
