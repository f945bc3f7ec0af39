import { fullName } from "#contracts/catalogue/naming"
import { londonClock } from "#contracts/common/dates"
import { sum } from "#contracts/common/pence"
import type { DoorStage } from "#contracts/orders/door-stage"
import { carriesAdditions, isJoined, withAdditions } from "./additions"
import {
  hasGoodsToSend,
  isDispatched,
  returnableUnits,
  statusOf,
  stillGoes,
  unitsToSend,
} from "./goods"
import { isOnItsWay, missedDeliveryOf } from "./handover"
import { holdOf } from "./holds"
import { openDispute, type Standing } from "./money"
import type { Order } from "./order"
import { needsPickerOf } from "./picking"
import type { LineState } from "./state"
import { lastDayInDate, recalledUnits, type Stocked } from "./stock-holds"

export function doorStageOf(order: Standing): DoorStage {
  const status = statusOf(order)
  if (status === "Cancelled") return "cancelled"
  if (status === "Delivered") return "delivered"
  if (missedDeliveryOf(order)) return "missed"
  return status === "Shipped" && !order.state.missed ? "out" : "waiting"
}

/** Whether the driver needs to know of it. A cancelled order matters only if its bags could be on the van. */
export function isForDoor(order: Order, isBagged: boolean): boolean {
  const { cancelled, parcels } = order.state
  // A first order is its additions' stop too. If it has nothing of its own, they are their own stops.
  if (isJoined(order)) return false
  if (!cancelled && !isDispatched(order) && !hasGoodsToSend(order) && carriesAdditions(order))
    return false
  if (cancelled)
    return isDispatched(order) ? parcels.some(({ stage }) => stage === "shipped") : isBagged
  // Otherwise all that left has been returned or lost.
  return statusOf(order) !== "Shipped" || isOnItsWay(order)
}

/** What its bags hold, less any parcel that arrived ahead of the rest. */
export function unitsForDoor(order: Standing, line: LineState): number {
  const { parcels } = order.state
  const hasMore = hasGoodsToSend(order) || parcels.some(({ stage }) => stage === "shipped")
  const arrived = parcels
    .flatMap(({ stage, lines }) => (hasMore && stage === "delivered" ? lines : []))
    .map(({ lineId, units }) => (lineId === line.id ? units : 0))
  return unitsToSend(order, line) + Math.max(0, returnableUnits(line) - sum(arrived))
}

/** Any that have since been returned, or refunded as missing, are taken to be the recalled ones. */
function recalledLines(order: Stocked): LineState[] {
  return order.state.lines.filter((line) =>
    order.stock.recalls.some(
      (recall) =>
        recall.packId === line.packId &&
        recalledUnits(order, recall) > line.shipped - returnableUnits(line),
    ),
  )
}

/** The checks on sending no longer see goods that have left the shop's stock, though the shop still has them. */
function holdAfterLeaving(order: Stocked, now: Date): string | null {
  const recalled = recalledLines(order).map(fullName).join("; ")
  if (recalled)
    return `It may hold recalled goods: ${recalled}. Take them out, and refund them as missing under Order Details.`
  if (!stillGoes(order)) return "It has been refunded in full."
  if (doorStageOf(order) === "out") return null
  if (openDispute(order)) return "The customer is disputing its payment."
  const lastDay = lastDayInDate(order)
  return lastDay && lastDay < londonClock(now).day ? "Some of its goods are past their date." : null
}

/** Why the shop's own driver may neither take it out nor hand it over. */
export function doorHoldOf(order: Stocked, now = new Date()): string | null {
  if (doorStageOf(order) === "delivered") return null
  const hold =
    holdOf(order) ??
    needsPickerOf(order) ??
    (isOnItsWay(order) ? holdAfterLeaving(order, now) : null)
  if (hold || isOnItsWay(order) || hasGoodsToSend(order)) return hold
  return "There is nothing left to send."
}

/** An addition that has left is in the same bags, so what stops it stops them all. */
export function stopHoldOf(order: Order, now = new Date()): string | null {
  const holds = withAdditions(order)
    .filter((one) => one !== order && isOnItsWay(one) && stillGoes(one))
    .flatMap((addition) => {
      const hold = doorHoldOf(addition, now)
      return hold ? `Order ${addition.number}, which was added to it, is held. ${hold}` : []
    })
  return doorHoldOf(order, now) ?? holds[0] ?? null
}
