import { isCold } from "#contracts/catalogue/temperature"
import { londonClock } from "#contracts/common/dates"
import { formatSlot } from "#contracts/delivery/slot"
import type { MissedReason } from "#contracts/orders/missed-delivery"
import { momentOf } from "#features/delivery"
import { invalid, wrongField } from "#platform/refusal"
import { coldWaitOf } from "../arrival"
import { sendableAdditions } from "../rules/additions"
import { doorStageOf, stopHoldOf } from "../rules/door"
import { hasGoodsToSend, isDispatched, reachedStatus, statusOf } from "../rules/goods"
import { hasColdGoodsToSend, isOnItsWay } from "../rules/handover"
import { owingPence } from "../rules/money"
import type { Order } from "../rules/order"
import { byId } from "../rules/state"
import { changed, refuseCancelled } from "./checks"
import { confirmId, deliverAll, dispatch } from "./parcels"

/** For a press of Shipped, on the whole order or one parcel. A courier's own record of what it took needs no such check. */
export function refuseUntimely(
  order: Order,
  { parcelId, coldChecked }: { parcelId?: string; coldChecked?: boolean },
): void {
  const { slot, parcels, lines } = order.state
  const isEarly = slot && slot.day > londonClock(new Date()).day && !isDispatched(order)
  if (isEarly && order.sale.delivery.kind === "van")
    throw wrongField(
      "status",
      `It is not due until ${formatSlot(slot)}, and Shipped tells the customer that the van has set out. Move its slot, or set it out early from the van run.`,
    )
  const packed = parcels.find(({ id }) => id === parcelId)?.lines
  const holdsCold =
    (packed?.some(({ lineId }) => isCold(byId(lines, lineId))) ?? true) ||
    sendableAdditions(order).some(hasColdGoodsToSend)
  const wait = holdsCold && !coldChecked && coldWaitOf(order)
  if (wait)
    throw wrongField(
      "coldChecked",
      `${wait} If it has left already, confirm that under Order Details.`,
    )
}

/** An order that waits for its money has not been packed, so it cannot make a slot that has begun. */
export function refuseLatePayment(order: Order, now = new Date()): void {
  const { slot, dueDay } = order.state
  const waitsForMoney = !dueDay && owingPence(order) > 0
  if (slot && waitsForMoney && momentOf(slot.day, slot.from) < now)
    throw invalid(
      `This order's slot, ${formatSlot(slot)}, has begun. Please contact us for a new time before you pay.`,
    )
}

/** The parcels cannot be taken back a step, so only what is shown is. */
function showAs(order: Order, status: "Shipped" | "Delivered"): void {
  if (statusOf(order) !== status)
    order.add({ kind: "shown", status: status === reachedStatus(order) ? null : status })
}

/** Puts it on the van, with one e-mail. An order that has gone already stays as it is. */
export function setOut(order: Order, early = false, now = new Date()): void {
  const [stage, hold] = [doorStageOf(order), stopHoldOf(order, now)]
  if (hold) throw invalid(hold)
  if (stage === "out" || stage === "delivered") return
  if (stage === "missed") throw invalid("It was not delivered. Move it to a new slot first.")
  const [{ slot, missed, shown }, today] = [order.state, londonClock(now).day]
  if (slot && slot.day < today) throw invalid("Its day has passed. Move it to a new slot first.")
  if (slot && slot.day > today && !early) throw invalid(`It is not due until ${formatSlot(slot)}.`)

  const goesAgain = isOnItsWay(order) && (missed !== null || shown !== null)
  if (hasGoodsToSend(order)) dispatch(order, goesAgain)
  if (goesAgain) order.add({ kind: "sentAgain" })
  showAs(order, "Shipped")
}

/** Also for a driver who forgot to set out, or who found somebody in after all. */
export function handOver(order: Order, idChecked: boolean, now = new Date()): void {
  const [stage, hold, { slot }] = [doorStageOf(order), stopHoldOf(order, now), order.state]
  if (stage === "delivered") return
  if (hold) throw changed(`Do not deliver this order. ${hold}`)
  if (stage === "waiting" && slot && slot.day > londonClock(now).day)
    throw changed(`This order is not due until ${formatSlot(slot)}, and has not set out.`)
  confirmId(order, idChecked)
  // Word that it is on its way would come too late.
  if (hasGoodsToSend(order)) dispatch(order, true)
  deliverAll(order)
  showAs(order, "Delivered")
}

/** For a Delivered that was pressed by mistake. */
export function undoHandOver(order: Order): void {
  refuseCancelled(order)
  if (doorStageOf(order) === "delivered") showAs(order, "Shipped")
}

export function bringBack(order: Order, reason: MissedReason, note: string): void {
  refuseCancelled(order)
  const stage = doorStageOf(order)
  if (stage === "missed") return
  if (stage === "delivered") throw changed("This order has been marked Delivered.")
  if (stage === "waiting" || !isOnItsWay(order)) throw changed("This order is not on the van.")
  order.add({ kind: "notDelivered", reason, note })
}
