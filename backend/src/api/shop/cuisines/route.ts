import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Cuisine } from "#contracts/catalogue/pages"
import { productIndex } from "../../../features/catalogue/product-index"
import { cuisinesPage } from "../../../features/catalogue/rules/pages"

export function GET(req: MedusaRequest, res: MedusaResponse<Cuisine[]>): void {
  res.json(cuisinesPage(productIndex))
}
