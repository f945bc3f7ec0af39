import { readCategories } from "#medusa/categories"
import { mirror } from "#platform/mirrors"
import { type CategoryParents, withAncestors } from "./rules/promotion-rules"

/** Of hidden categories too, since a promotion may name one. */
export const categoryParents = mirror(["shop"], async (container): Promise<CategoryParents> =>
  Object.fromEntries((await readCategories(container)).map(({ id, parentId }) => [id, parentId])),
)

/** The product as promotions see it: one for a category covers its subcategories. */
export function asPromoted<Product extends { categoryIds: string[] }>(product: Product): Product {
  return { ...product, categoryIds: withAncestors(product.categoryIds, categoryParents()) }
}
