import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Cuisine } from "../../../contracts/catalogue-pages"
import { cuisinesPage } from "../../../domain/catalogue/pages"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<Cuisine[]>): void {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  res.json(cuisinesPage(index))
}
