import { Modules, ReservationItemWorkflowEvents } from "@medusajs/framework/utils"
import { sum } from "#contracts/common/pence"
import { readReservations } from "#medusa/tables/order-stock"
import { unitsToPack } from "../rules/goods"
import { byId } from "../rules/state"
import { type Copying, placeOf } from "./copying"

/** Leaves each line reserving exactly what it has still to pack. */
export async function copyReservations(copying: Omit<Copying, "books">): Promise<void> {
  const { tx, order, parts } = copying
  const held = await readReservations(
    tx.container,
    order.state.lines.map(({ id }) => id),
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
