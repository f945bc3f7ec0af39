import { isCold } from "#contracts/catalogue/temperature"
import { isJoined, withAdditions } from "./additions"
import { hasGoodsToSend, returnableUnits, sentParcels, unitsToSend } from "./goods"
import type { Standing } from "./money"
import type { Order } from "./order"
import type { OrderState } from "./state"

/** Parcels that have left the shop's stock, and have neither arrived nor been taken back. A step back from Delivered says that they have not arrived. */
export function isOnItsWay(order: Standing): boolean {
  const { cancelled, lines, shown } = order.state
  const isUndone = shown === "Processing" || shown === "Shipped"
  const hasLeft = sentParcels(order).some(({ stage }) => stage === "shipped" || isUndone)
  return !cancelled && hasLeft && lines.some((line) => returnableUnits(line) > 0)
}

/** A failed delivery that nobody has found a new time for. */
export function missedDeliveryOf(order: Standing): OrderState["missed"] {
  const { missed } = order.state
  return missed && !missed.isRebooked && isOnItsWay(order) ? missed : null
}

/** A courier makes its own check, which staff never see. */
export function needsIdCheck(order: Standing): boolean {
  const isInIt = order.state.lines.some(
    (line) => line.ageRestricted && returnableUnits(line) + unitsToSend(order, line) > 0,
  )
  return isInIt && order.sale.delivery.kind !== "courier"
}

/** For its own goods, or those of an addition. */
export function needsIdAtDoor(order: Order): boolean {
  return withAdditions(order).some(needsIdCheck)
}

export function hasColdGoodsToSend(order: Standing): boolean {
  return order.state.lines.some((line) => isCold(line) && unitsToSend(order, line) > 0)
}

/** Why the slot cannot be moved now, or null. Staff can move it after its cut-off, as when the van breaks down. */
export function whySlotIsFixed(
  order: Standing,
  mover: "shopper" | "staff",
  now: Date,
): string | null {
  const { slot, missed, cancelled, shown } = order.state
  if (!slot) return "This order has no slot."
  if (cancelled) return "This order has been cancelled."
  if (isJoined(order)) return "This order goes with the one that it was added to. Move that one."
  const isInShop =
    missed !== null || shown === "Processing" || order.sale.delivery.kind === "collection"
  const isWaiting = isInShop && isOnItsWay(order)
  if (!isWaiting && isOnItsWay(order)) return "This order is out for delivery."
  if (!isWaiting && !hasGoodsToSend(order)) return "This order has nothing left to send."
  if (mover === "staff" || now < new Date(slot.closesAt)) return null
  return "It is too late to move this slot here. Please contact us."
}
