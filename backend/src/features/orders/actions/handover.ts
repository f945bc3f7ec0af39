import { londonClock } from "#contracts/common/dates"
import type { MissedReason } from "#contracts/orders/missed-delivery"
import { invalid, wrongField } from "#platform/refusal"
import { coldWaitOf } from "../arrival"
import { hasGoodsToSend, statusOf } from "../rules/goods"
import { isOnItsWay, missedDeliveryOf } from "../rules/handover"
import { openDispute } from "../rules/money"
import type { Order } from "../rules/order"
import { lastDayInDate, noticesOf } from "../rules/stock-holds"
import { changed, refuseCancelled } from "./checks"
import { deliverAll, dispatch } from "./parcels"

/** For a press of Shipped. A courier's own record of what it took needs no such check. */
export function refuseColdWait(order: Order): void {
  const wait = coldWaitOf(order)
  if (wait)
    throw wrongField(
      "coldChecked",
      `${wait} If it has left already, confirm that under Order Details.`,
    )
}

/** Its parcels have sat in the shop since they came back, where the checks on sending do not see them. */
function whyNotAgain(order: Order): string | null {
  if (missedDeliveryOf(order)) return "Move it to a new slot first."
  if (openDispute(order)) return "The customer is disputing its payment."
  if (noticesOf(order).some(({ sent }) => sent)) return "It may hold recalled goods."
  const isSpoilt = (lastDayInDate(order) ?? "9") < londonClock(new Date()).day
  return isSpoilt ? "Some of its goods are past their date." : null
}

/** Puts it on the van. An order that is out already stays as it is. */
export function setOut(order: Order): void {
  refuseCancelled(order)
  const isBack = order.state.missed !== null && isOnItsWay(order)
  const obstacle = isBack && whyNotAgain(order)
  if (obstacle) throw invalid(`This order cannot go out again. ${obstacle}`)
  if (isBack) order.add({ kind: "sentAgain" })
  if (hasGoodsToSend(order) || !isOnItsWay(order)) dispatch(order)
}

export function handOver(order: Order, idChecked: boolean): void {
  refuseCancelled(order)
  if (statusOf(order) === "Delivered") return
  // Word that it is on its way would come too late.
  if (!isOnItsWay(order)) dispatch(order, true)
  deliverAll(order, idChecked)
}

export function bringBack(order: Order, reason: MissedReason, note: string): void {
  refuseCancelled(order)
  if (missedDeliveryOf(order)) return
  if (statusOf(order) === "Delivered") throw changed("This order has been marked Delivered.")
  if (!isOnItsWay(order) || order.state.missed) throw changed("This order has not set out.")
  order.add({ kind: "notDelivered", reason, note })
}
