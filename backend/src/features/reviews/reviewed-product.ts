import type { MedusaRequest } from "@medusajs/framework/http"
import type { ProductCard } from "#contracts/catalogue/product"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { LIVE_CATALOGUE } from "../catalogue/live-catalogue"

export function reviewedProduct(req: MedusaRequest): ProductCard {
  const entry = req.scope.resolve(LIVE_CATALOGUE).index.product(paramOf(req, "id"))
  if (!entry) throw notFound("Product not found")
  return entry.card
}
