import type { CartSummary } from "#contracts/cart/cart"
import type { CheckoutDetails } from "#contracts/checkout/details"
import { quantityLimit } from "#contracts/common/limits"
import type { CatalogueIndex, PackEntry } from "../../catalogue/rules/catalogue-index"

export interface StoredLine {
  id: string
  packId: string
  label: string
  quantity: number
  /** The shelf price when the shopper last touched the line, to tell them if it moves. */
  seenPence: number
}

/** How much of a product a recipe in the cart will use, in the unit that it is sold by. */
export interface RecipeNeed {
  recipe: string
  productId: string
  amount: number
}

/** Kept in the cart's metadata. */
export interface CartChoicesMade {
  deliveryId: string | null
  codes: string[]
  details: Partial<CheckoutDetails>
  usePoints: boolean
  recipeNeeds: RecipeNeed[]
}

export const NO_CHOICES: CartChoicesMade = {
  deliveryId: null,
  codes: [],
  details: {},
  usePoints: false,
  recipeNeeds: [],
}

/** What the shopper chose. Prices and totals are worked out afresh whenever they are shown. */
export interface StoredCart {
  id: string | null
  /** Null for a guest's. */
  accountId: string | null
  lines: StoredLine[]
  choices: CartChoicesMade
}

export type PackFinder = Pick<CatalogueIndex, "pack">

export function packLabel({ entry, pack }: PackEntry): string {
  return entry.packs.length > 1 && pack.size ? `${entry.card.name} (${pack.size})` : entry.card.name
}

/** Counts only what can be bought now, as the cart page does. */
export function summarise(
  lines: Pick<StoredLine, "packId" | "quantity">[],
  packs: PackFinder,
): CartSummary {
  const summary: CartSummary = { quantities: {}, count: 0, goodsPence: 0 }
  for (const line of lines) {
    const pack = packs.pack(line.packId)?.pack
    const quantity = pack ? Math.min(line.quantity, quantityLimit(pack.stock)) : 0
    if (!pack || quantity === 0) continue
    summary.quantities[pack.id] = quantity
    summary.count += quantity
    summary.goodsPence += quantity * pack.pricePence
  }
  return summary
}
