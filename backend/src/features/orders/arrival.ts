import { type DayRange, formatDate, londonClock } from "#contracts/common/dates"
import type { SoldLine } from "#contracts/orders/sale"
import {
  arrivalAfter,
  arrivalOf,
  dispatchDayOf,
  firstDispatchDay,
  journeyOf,
  mayLeaveOn,
} from "#features/delivery"
import { isJoined, withAdditions } from "./rules/additions"
import { sendableFrom } from "./rules/goods"
import { hasColdGoodsToSend } from "./rules/handover"
import type { Order } from "./rules/order"

function linesOf(order: Order): SoldLine[] {
  return withAdditions(order).flatMap(({ state }) => state.lines)
}

/** Somebody must be in for cold goods, so their date follows the day on which they really leave. */
export function expectedArrival(order: Order, now = new Date()): DayRange | null {
  if (order.first && isJoined(order)) return expectedArrival(order.first, now)
  const [{ delivery }, lines] = [order.sale, linesOf(order)]
  const consignment = { lines, delivery: { ...delivery, slot: order.state.slot } }
  const journey = journeyOf(consignment)
  if (!journey.isCold) return arrivalOf(consignment, sendableFrom(order))
  const left = order.entries.findLast(({ event }) => event.kind === "shipped")
  if (left && !withAdditions(order).some(hasColdGoodsToSend))
    return arrivalAfter(londonClock(new Date(left.at)).day, journey)
  const [due, today] = [dispatchDayOf(sendableFrom(order), journey), londonClock(now).day]
  return arrivalAfter(due && due < today ? firstDispatchDay(today, journey) : due, journey)
}

/** Says when to send its cold goods, if they would wait in a depot were they to leave on this day. */
export function coldWaitOf(order: Order, day = londonClock(new Date()).day): string | null {
  if (!withAdditions(order).some(hasColdGoodsToSend)) return null
  const journey = journeyOf({ delivery: order.sale.delivery, lines: linesOf(order) })
  if (mayLeaveOn(day, journey)) return null
  const next = firstDispatchDay(day, journey)
  const advice = next ? ` Send it on ${formatDate(next, "weekday")}.` : ""
  return `Its cold goods could wait in the courier's depot over a weekend or a holiday.${advice}`
}
