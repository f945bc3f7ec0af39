import type { ProductCard } from "../catalogue/product"

/** A pack that the shopper has bought. */
export interface Usual extends ProductCard {
  /** How many of their latest orders held it. */
  orders: number
  /** How many they tend to take. */
  quantity: number
  /** They buy it more often than not, and it is in stock and suits their allergens. */
  regular: boolean
}

export interface Aisle {
  name: string
  usuals: Usual[]
}

export interface Regular {
  packId: string
  quantity: number
}

/** For the home page. Empty for a guest, and until a first order. */
export interface LeadingUsuals {
  first: Usual[]
  regulars: Regular[]
}

export interface UsualsPage {
  aisles: Aisle[]
  regulars: Regular[]
  hiddenNote: string | null
}
