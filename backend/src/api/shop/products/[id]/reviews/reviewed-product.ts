import type { MedusaRequest } from "@medusajs/framework/http"
import type { ProductCard } from "../../../../../contracts/catalogue"
import { notFound } from "../../../../../lib/refusal"
import { paramOf } from "../../../../../lib/requests"
import { LIVE_CATALOGUE } from "../../../../../search/live-catalogue"

export function reviewedProduct(req: MedusaRequest): ProductCard {
  const entry = req.scope.resolve(LIVE_CATALOGUE).index.product(paramOf(req, "id"))
  if (!entry) throw notFound("Product not found")
  return entry.card
}
