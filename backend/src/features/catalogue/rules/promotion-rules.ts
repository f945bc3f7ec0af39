import type { PromotionRule } from "#medusa/tables/promotions"

export interface PromotableProduct {
  id: string
  /** Its own categories, and all those above them. */
  categoryIds: string[]
  tags: { id: string }[]
  typeId: string | null
  collectionId: string | null
  discountable: boolean
}

export type CategoryParents = Record<string, string | null>

export function withAncestors(categoryIds: string[], parents: CategoryParents): string[] {
  const found = new Set(categoryIds)
  // A set's loop also visits what is added to it meanwhile.
  for (const id of found) if (parents[id]) found.add(parents[id])
  return [...found]
}

function valuesOf(product: PromotableProduct, attribute: string): string[] | undefined {
  const values: Record<string, (string | null)[]> = {
    "product.id": [product.id],
    "product.categories.id": product.categoryIds,
    "product.tags.id": product.tags.map(({ id }) => id),
    "product.type_id": [product.typeId],
    "product.collection_id": [product.collectionId],
  }
  return values[attribute.replace(/^items\./, "")]?.filter((value) => value !== null)
}

/** Medusa's verdict on one rule, or null for a kind of rule that only Medusa can weigh. */
function verdict(product: PromotableProduct, rule: PromotionRule): boolean | null {
  const own = valuesOf(product, rule.attribute)
  const isListed = (value: string): boolean => rule.values.includes(value)
  if (rule.values.length === 0) return false
  if (!own) return null
  if (rule.operator === "in") return own.some(isListed)
  if (rule.operator === "ne") return !own.some(isListed)
  return rule.operator === "eq" ? own.length > 0 && own.every(isListed) : null
}

export function surelyMeets(product: PromotableProduct, rules: PromotionRule[]): boolean {
  return rules.every((rule) => verdict(product, rule) === true)
}

export function mayMeet(product: PromotableProduct, rules: PromotionRule[]): boolean {
  return rules.every((rule) => verdict(product, rule) !== false)
}
