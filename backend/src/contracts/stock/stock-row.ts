export const LOW_STOCK_BELOW = 10
export const MAX_STOCK = 1_000_000

/** One pack size of a product. */
export interface StockRow {
  variantId: string
  productId: string
  productName: string
  size: string
  sku: string | null
  category: string | null
  /** What can still be sold. Null where stock is not counted. */
  stock: number | null
  /** On the shelf, but sold and waiting to be packed. */
  reserved: number
  /** How many addresses have asked for an e-mail when it is back. */
  waiting: number
  reorderLevel: number | null
  low: boolean
  /** Null for a kit, whose stock follows from that of its parts. */
  inventoryItemId: string | null
  updatedAt: string
}
