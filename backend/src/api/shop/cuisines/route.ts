import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Cuisine } from "#contracts/catalogue/pages"
import { cuisinesPage, productIndex } from "#features/catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<Cuisine[]>): void {
  res.json(cuisinesPage(productIndex))
}
