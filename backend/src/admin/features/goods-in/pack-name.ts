import type { Named } from "#contracts/catalogue/naming"
import type { StockRow } from "#contracts/stock/stock-row"

export function namedOf({ productName, brand, size }: StockRow): Named {
  return { name: productName, brand, size }
}
