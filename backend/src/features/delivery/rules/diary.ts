import { londonClock } from "#contracts/common/dates"
import type { Closure, DiaryDay, SlottedOrder } from "#contracts/delivery/diary"
import type { DeliveryRow } from "#contracts/delivery/option"
import { type Booking, daysAhead, isClosed, overlap, placesTaken, slotsOn } from "./slots"

type Option = Pick<DeliveryRow, "id" | "kind" | "slots" | "closedDays" | "slotsOnBankHolidays">

export interface Calendar {
  now: Date
  shopClosedDays: string[]
}

const WHY_CLOSED: Record<Closure, string> = {
  option: "That day has been closed.",
  shop: "The shop is closed that day.",
  bankHoliday: "That day is a bank holiday.",
}

/** The option's own closure comes last, since reopening it would not open a day that is closed twice over. */
function closureOf(option: Option, day: string, { shopClosedDays }: Calendar): Closure | null {
  if (shopClosedDays.includes(day)) return "shop"
  if (isClosed({ ...option, closedDays: [] }, day, [])) return "bankHoliday"
  return option.closedDays.includes(day) ? "option" : null
}

/** Null while the order can still be handed over when it was promised. */
export function whyStranded(
  { slot, status }: Pick<SlottedOrder, "slot" | "status">,
  option: Option | undefined,
  calendar: Calendar,
): string | null {
  if (status === "Delivered") return null
  if (slot.day < londonClock(calendar.now).day)
    return status === "Processing" ? "Its day has passed, and it has not been sent." : null
  if (!option) return "Its delivery option has been deleted."
  const closure = closureOf(option, slot.day, calendar)
  if (closure) return WHY_CLOSED[closure]
  const isOffered = slotsOn(option, slot.day).some((offered) => overlap(offered, slot))
  return isOffered ? null : "That slot is no longer offered."
}

export function diaryDays(
  option: Option,
  orders: SlottedOrder[],
  bookings: Booking[],
  calendar: Calendar,
): DiaryDay[] {
  const days = daysAhead(calendar.now).map((day) => ({
    day,
    closure: closureOf(option, day, calendar),
    slots: slotsOn(option, day).map((slot) => ({
      ...{ from: slot.from, to: slot.to, capacity: slot.capacity },
      taken: placesTaken(bookings, option.id, slot),
    })),
    orders: orders.filter(({ optionId, slot }) => optionId === option.id && slot.day === day),
  }))
  return days.filter((day) => day.slots.length + day.orders.length > 0)
}
