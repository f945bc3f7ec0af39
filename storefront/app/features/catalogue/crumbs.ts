import type { CategoryLink } from "#contracts/catalogue/product"
import type { Crumb } from "~/lib/meta"
import { listingPath } from "~/lib/paths"

export function categoryCrumbs(categories: CategoryLink[]): Crumb[] {
  return [
    { name: "Home", to: "/" },
    { name: "All Products", to: listingPath("all") },
    ...categories.map(({ name, slug }) => ({ name, to: listingPath(slug) })),
  ]
}
