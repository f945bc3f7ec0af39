import type { CheckoutDetails } from "../checkout/details"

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
