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

const READERS: [attribute: string, read: (product: PromotableProduct) => string[]][] = [
  ["product.id", ({ id }) => [id]],
  ["product.categories.id", ({ categoryIds }) => categoryIds],
  ["product.tags.id", ({ tags }) => tags.map(({ id }) => id)],
  ["product.type_id", ({ typeId }) => (typeId === null ? [] : [typeId])],
  ["product.collection_id", ({ collectionId }) => (collectionId === null ? [] : [collectionId])],
]
const VALUES_OF = new Map([
  ...READERS,
  ...READERS.map(([attribute, read]) => [`items.${attribute}`, read] as const),
])

/** Medusa's verdict on one rule, or null for a kind of rule that only Medusa can weigh. */
function verdict(product: PromotableProduct, rule: PromotionRule): boolean | null {
  const own = VALUES_OF.get(rule.attribute)?.(product)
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
