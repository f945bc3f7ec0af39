import { type DayRange, formatDate, londonClock } from "#contracts/common/dates"
import { arrivalOf, firstDispatchDay, journeyOf, wouldWait } from "#features/delivery"
import { sendableFrom } from "./rules/goods"
import { hasColdGoodsToSend } from "./rules/handover"
import type { Order } from "./rules/order"

export function expectedArrival(order: Order): DayRange | null {
  const { delivery, lines } = order.sale
  return arrivalOf(
    { lines, delivery: { ...delivery, slot: order.state.slot } },
    sendableFrom(order),
  )
}

/** Says when to send its cold goods, if they would wait in a depot were they to leave on this day. */
export function coldWaitOf(order: Order, day = londonClock(new Date()).day): string | null {
  if (!hasColdGoodsToSend(order)) return null
  const journey = journeyOf(order.sale)
  if (!wouldWait(day, journey)) return null
  const next = firstDispatchDay(day, journey)
  const advice = next ? ` Send it on ${formatDate(next, "weekday")}.` : ""
  return `Its cold goods could wait in the courier's depot over a weekend or a holiday.${advice}`
}
