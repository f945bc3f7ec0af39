import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Cuisine } from "#contracts/catalogue/pages"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { cuisinesPage } from "../../../features/catalogue/rules/pages"

export function GET(req: MedusaRequest, res: MedusaResponse<Cuisine[]>): void {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  res.json(cuisinesPage(index))
}
