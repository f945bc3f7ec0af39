import type { MedusaRequest } from "@medusajs/framework/http"
import type { ProductCard } from "#contracts/catalogue/product"
import { productIndex } from "#features/catalogue"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export function reviewedProduct(req: MedusaRequest): ProductCard {
  const entry = productIndex.product(paramOf(req, "id"))
  if (!entry) throw notFound("Product not found")
  return entry.card
}
