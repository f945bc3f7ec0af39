import type { DateKind } from "./date-mark"
import type { BatchRow } from "./movement"

export const LOW_STOCK_BELOW = 10
export const MAX_STOCK = 1_000_000
export const MAX_COST_PENCE = 1_000_000
export const MAX_SUPPLIER_LENGTH = 100
export const MAX_SHELF_LENGTH = 40

/** For staff alone. */
export interface PackDetails {
  supplier: string
  /** Of one, before VAT. */
  costPence: number | null
  shelf: string
}

/** One pack size of a product. */
export interface StockRow extends PackDetails {
  variantId: string
  productId: string
  productName: string
  size: string
  /** It is sold by weight, so its stock and cost are in steps of this. */
  stepGrams?: number
  sku: string | null
  barcode: string | null
  brand: string | null
  category: string | null
  /** What can still be sold. Null where stock is not counted. */
  stock: number | null
  /** On the shelf, but sold and waiting to be packed. */
  reserved: number
  /** On the shelf, but too near its date or recalled. */
  offSale: number
  /** Why it should be counted, if its figure is in doubt. */
  countCause: string | null
  /** How many addresses have asked for an e-mail when it is back. */
  waiting: number
  reorderLevel: number | null
  low: boolean
  /** Null for a kit, whose stock follows from that of its parts. */
  inventoryItemId: string | null
  updatedAt: string
}

export interface PackStock extends StockRow {
  /** Those that are not empty, in the order that they go out. */
  batches: BatchRow[]
  /** That of its latest dated batch, which the next is likely to share. */
  usualDateKind: DateKind | null
}
