import type { ProductCard } from "../catalogue/product"

export const MAX_LIST_ITEMS = 100
export const MAX_LIST_LENGTH = 4000

export interface ListChoice extends ProductCard {
  boughtBefore: boolean
}

export interface FoundItem {
  typed: string
  quantity: number
  /** Best first, and all in stock. */
  choices: ListChoice[]
  /** Whether the first is right enough to be added without a look. */
  sure: boolean
  note: string | null
}

export interface MissingItem {
  typed: string
  reason: string
  /** The product that is out of stock, whose page offers an e-mail when it is back. */
  slug: string | null
}

export interface MatchedList {
  found: FoundItem[]
  missing: MissingItem[]
}
