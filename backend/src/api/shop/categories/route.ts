import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CategoryNode } from "#contracts/catalogue/product"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<CategoryNode[]>): void {
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  res.json(index.categories.menu())
}
