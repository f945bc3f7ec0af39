import {
  InventoryLevelWorkflowEvents,
  Modules,
  ReservationItemWorkflowEvents,
} from "@medusajs/framework/utils"
import { sum } from "#contracts/common/pence"
import { currentShop } from "#features/settings"
import { readReservations, type StockPart } from "#medusa/tables/order-stock"
import type { Transaction } from "#medusa/transaction"
import type { LineUnits } from "../rules/events"
import { unitsToPack } from "../rules/goods"
import type { Order } from "../rules/order"
import { byId } from "../rules/state"

export interface Copying {
  tx: Transaction
  order: Order
  parts: StockPart[]
}

export interface StockMove {
  itemId: string
  quantity: number
}

/** Where staff said, if the item is stocked there, and otherwise at the shop. */
function placeOf({ places }: StockPart, wanted: string | null): string {
  return (
    [wanted, currentShop().ids.stockLocationId].find((id): id is string =>
      places.includes(id ?? ""),
    ) ?? places[0]
  )
}

/** What these units are made of. A kit is several things, and a line whose stock is not counted is none. */
export function stockIn({ parts }: Copying, lines: LineUnits[]): (StockPart & StockMove)[] {
  return lines.flatMap(({ lineId, units }) =>
    parts
      .filter((part) => part.lineId === lineId)
      .map((part) => ({ ...part, quantity: units * part.each })),
  )
}

export async function moveStock(
  { tx, order, parts }: Copying,
  moves: StockMove[],
  locationId: string | null,
): Promise<void> {
  // A kit and its singles share an item, which is moved once.
  const adjustments = [...new Map(parts.map((part) => [part.itemId, part])).values()]
    .map((part) => ({
      inventoryItemId: part.itemId,
      locationId: placeOf(part, locationId),
      adjustment: sum(moves.map(({ itemId, quantity }) => (itemId === part.itemId ? quantity : 0))),
    }))
    .filter(({ adjustment }) => adjustment !== 0)
  if (adjustments.length === 0) return
  // Medusa takes the context as a fourth argument, whichever form the first has.
  const levels = await tx.call(Modules.INVENTORY, (inventory, context) =>
    (inventory.adjustInventory as (...args: unknown[]) => Promise<{ id: string }[]>)(
      adjustments,
      undefined,
      undefined,
      context,
    ),
  )
  for (const { id } of levels)
    tx.emit(InventoryLevelWorkflowEvents.UPDATED, { id, order_id: order.id })
}

/** Leaves each line reserving exactly what it has still to pack. */
export async function copyReservations(copying: Copying): Promise<void> {
  const { tx, order, parts } = copying
  const held = await readReservations(
    tx.container,
    order.sale.lines.map(({ id }) => id),
  )
  const wanted = parts.map((part) => {
    const own = held.filter(
      ({ lineId, itemId }) => lineId === part.lineId && itemId === part.itemId,
    )
    const quantity = part.each * unitsToPack(order, byId(order.state.lines, part.lineId))
    return { part, own, quantity, isRight: quantity === sum(own.map((row) => row.quantity)) }
  })
  const kept = new Set(wanted.flatMap(({ own, isRight }) => (isRight ? own : [])))
  const stale = held.filter((row) => !kept.has(row)).map(({ id }) => id)
  const fresh = wanted
    .filter(({ isRight, quantity }) => !isRight && quantity > 0)
    .map(({ part, own, quantity }) => ({
      line_item_id: part.lineId,
      inventory_item_id: part.itemId,
      location_id: placeOf(part, own[0]?.locationId ?? null),
      quantity,
      // The order has these units already, even if a count has since found fewer.
      allow_backorder: true,
    }))

  if (stale.length > 0)
    await tx.call(Modules.INVENTORY, (inventory, context) =>
      inventory.softDeleteReservationItems(stale, undefined, context),
    )
  const made =
    fresh.length > 0
      ? await tx.call(Modules.INVENTORY, (inventory, context) =>
          inventory.createReservationItems(fresh, context),
        )
      : []
  for (const id of stale) tx.emit(ReservationItemWorkflowEvents.DELETED, { id, order_id: order.id })
  for (const { id } of made)
    tx.emit(ReservationItemWorkflowEvents.CREATED, { id, order_id: order.id })
}
