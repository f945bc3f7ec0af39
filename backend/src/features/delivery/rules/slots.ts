import { londonClock } from "#contracts/common/dates"
import { type DeliveryPlan, hasSlots, type WeeklySlot } from "#contracts/delivery/plan"
import { type Slot, SLOT_DAYS, slotIdOf } from "#contracts/delivery/slot"
import { addDays, weekdayOf } from "#platform/rules/calendar"
import { londonMoment } from "#platform/rules/london-moment"
import { isBankHoliday } from "./bank-holidays"

type SlotPlan = Pick<DeliveryPlan, "kind" | "slots" | "closedDays" | "slotsOnBankHolidays">
type Times = Pick<Slot, "from" | "to">

/** A place in a slot, held by an order or by a shopper who is paying. */
export interface Booking extends Omit<Slot, "closesAt"> {
  saleId: string
  optionId: string
}

export interface OfferedSlot extends Slot, Pick<WeeklySlot, "capacity" | "pricePence"> {
  id: string
}

/** A time in the hour that the clocks skip comes when they do. */
export function momentOf(day: string, time: string): Date {
  return londonMoment(day, time) ?? new Date(`${day}T01:00Z`)
}

export function overlap(one: Times, other: Times): boolean {
  return one.from < other.to && other.from < one.to
}

export function isClosed(plan: SlotPlan, day: string, shopClosedDays: string[]): boolean {
  const isHoliday = !plan.slotsOnBankHolidays && isBankHoliday(day)
  return isHoliday || plan.closedDays.includes(day) || shopClosedDays.includes(day)
}

/** In order of time, whether or not the day is closed. */
export function slotsOn(plan: SlotPlan, day: string): OfferedSlot[] {
  const weekday = weekdayOf(day)
  return (hasSlots(plan) ? plan.slots : [])
    .filter((slot) => slot.weekday === weekday)
    .sort((a, b) => a.from.localeCompare(b.from))
    .map(({ from, to, capacity, pricePence, cutOff, cutOffDaysBefore }) => ({
      ...{ id: slotIdOf({ day, from, to }), day, from, to, capacity, pricePence },
      closesAt: momentOf(addDays(day, -cutOffDaysBefore), cutOff).toISOString(),
    }))
}

export function daysAhead(now: Date): string[] {
  const today = londonClock(now).day
  return Array.from({ length: SLOT_DAYS }, (_, ahead) => addDays(today, ahead))
}

/** The next two weeks' slots. A shopper can have one until its cut-off, and staff until it ends. */
export function openSlots(
  plan: SlotPlan,
  shopClosedDays: string[],
  now: Date,
  until: "cutOff" | "end" = "cutOff",
): OfferedSlot[] {
  return daysAhead(now)
    .filter((day) => !isClosed(plan, day, shopClosedDays))
    .flatMap((day) => slotsOn(plan, day))
    .filter(
      ({ day, to, closesAt }) => now < (until === "end" ? momentOf(day, to) : new Date(closesAt)),
    )
}

/** By overlap, so that orders still count when the owner moves a slot's times. */
export function placesTaken(
  bookings: Booking[],
  optionId: string,
  slot: Omit<Slot, "closesAt">,
): number {
  const inSlot = bookings.filter(
    (booking) =>
      booking.optionId === optionId && booking.day === slot.day && overlap(booking, slot),
  )
  return new Set(inSlot.map(({ saleId }) => saleId)).size
}

export function toSlot({ day, from, to, closesAt }: Slot): Slot {
  return { day, from, to, closesAt }
}
