import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CategoryNode } from "#contracts/catalogue/product"
import { productIndex } from "#features/catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<CategoryNode[]>): void {
  res.json(productIndex.categories.menu())
}
