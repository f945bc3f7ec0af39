import type { ProductCard } from "#contracts/catalogue/product"
import { productIndex } from "#features/catalogue"
import { notFound } from "#platform/refusal"

export function reviewedProduct(idOrSlug: string): ProductCard {
  const entry = productIndex.product(idOrSlug)
  if (!entry) throw notFound("Product not found")
  return entry.card
}
