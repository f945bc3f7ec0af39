import type { Books } from "#features/stock"
import type { StockPart } from "#medusa/tables/order-stock"
import type { Transaction } from "#medusa/transaction"
import type { LineUnits } from "../rules/events"
import type { Order } from "../rules/order"

export interface Copying {
  tx: Transaction
  order: Order
  parts: StockPart[]
  books: Books
}

/** Where staff said, if the item is stocked there, and otherwise where the shop sells it from. */
export function placeOf({ places }: StockPart, wanted: string | null): string {
  return places.find((id) => id === wanted) ?? places[0]
}

/** What these units are made of. A kit is several things, and a line whose stock is not counted is none. */
export function stockIn(
  { parts }: Copying,
  lines: LineUnits[],
): (StockPart & { quantity: number })[] {
  return lines.flatMap(({ lineId, units }) =>
    parts
      .filter((part) => part.lineId === lineId)
      .map((part) => ({ ...part, quantity: units * part.each })),
  )
}
