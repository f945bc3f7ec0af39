import type { MultiBuy } from "#medusa/tables/promotions"

export interface PromotableProduct {
  id: string
  categoryIds: string[]
  tags: { id: string }[]
  typeId: string | null
  collectionId: string | null
  discountable: boolean
}

function valuesOf(product: PromotableProduct, attribute: string): (string | null)[] {
  const values: Record<string, (string | null)[]> = {
    "product.id": [product.id],
    "product.categories.id": product.categoryIds,
    "product.tags.id": product.tags.map(({ id }) => id),
    "product.type_id": [product.typeId],
    "product.collection_id": [product.collectionId],
  }
  return values[attribute.replace(/^items\./, "")] ?? []
}

function multiBuyWording({ buy, get }: MultiBuy): string {
  return `${buy + get} for ${buy}`
}

/** The wording of the promotion that buying several of this product alone would earn. */
export function multiBuyFor(product: PromotableProduct, running: MultiBuy[]): string | null {
  if (!product.discountable) return null
  const match = running.find(({ rules }) =>
    rules.every(({ attribute, operator, values }) => {
      const listed = valuesOf(product, attribute).some((value) => value && values.includes(value))
      return operator === "ne" ? !listed : listed
    }),
  )
  return match ? multiBuyWording(match) : null
}

export function bulkNotes(running: MultiBuy[]): string[] {
  const offers = new Set(running.map(multiBuyWording))
  return [...offers].map(
    (offer) => `Buy in bulk: marked products are ${offer}, taken off as a discount.`,
  )
}
