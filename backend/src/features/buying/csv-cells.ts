import type { PackName } from "#contracts/buying/reorder"

export const NAME_COLUMNS: Record<string, (pack: PackName) => string | null> = {
  Supplier: ({ supplier }) => supplier,
  Product: ({ productName }) => productName,
  Brand: ({ brand }) => brand,
  Size: ({ size }) => size,
  SKU: ({ sku }) => sku,
  Barcode: ({ barcode }) => barcode,
}

/** What is unknown stays an empty cell. */
export function pounds(pence: number | null): number | null {
  return pence === null ? null : pence / 100
}
