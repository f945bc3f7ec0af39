import type { Paged } from "../common/paging"

/** How far back the rate of sale looks. */
export const RATE_DAYS = 28
export const DEFAULT_COVER_DAYS = 14
export const MAX_COVER_DAYS = 365
export const NO_SUPPLIER = "No supplier"

/** What names a pack on a buyer's list. */
export interface PackName {
  productName: string
  brand: string | null
  size: string
  sku: string | null
  barcode: string | null
  supplier: string
}

export interface ReorderLine extends PackName {
  variantId: string
  /** What can still be sold. Below zero when more is sold than there is. */
  stock: number
  /** Of those, how many will leave sale before they can be sold. */
  expiring: number
  soldAWeek: number
  reorderLevel: number | null
  quantity: number
  /** Of one, before VAT. */
  costPence: number | null
}

/** The totals cover every page. */
export interface Reorder extends Paged<ReorderLine> {
  /** Of the lines whose cost is known. */
  costPence: number
  uncostedLines: number
  /** Every supplier with something to order, whatever was searched for. Packs with none are under "". */
  suppliers: { name: string; lines: number }[]
}

/** A supplier's name is typed afresh for each pack, so its capitals vary. */
export function supplierKey(name: string): string {
  return name.toLowerCase()
}
