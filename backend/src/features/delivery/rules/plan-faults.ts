import { isDeepStrictEqual } from "node:util"
import { canTravelCold } from "#contracts/delivery/cold-chain"
import type { DeliveryFields } from "#contracts/delivery/option"
import { hasSlots, temperaturesOf, WEEKDAYS } from "#contracts/delivery/plan"
import { formatTime, formatTimes } from "#contracts/delivery/slot"
import { cutOffNamedIn, daysNamedIn } from "#contracts/delivery/wording"
import { overlap } from "./slots"

type Fault = [field: string, message: string]

function slotFault({ kind, slots }: DeliveryFields): Fault | null {
  if (kind === "van" && slots.length === 0) return ["slots", "A van needs at least one weekly slot"]
  for (const [index, slot] of slots.entries()) {
    const other = slots
      .slice(0, index)
      .find((one) => one.weekday === slot.weekday && overlap(one, slot))
    if (other)
      return [
        `slots.${index}.from`,
        `${WEEKDAYS[slot.weekday]}'s ${formatTimes(slot)} overlaps its ${formatTimes(other)}`,
      ]
  }
  return null
}

function weightFault({ weightBands, maxGrams }: DeliveryFields): Fault | null {
  for (const [index, { overGrams }] of weightBands.entries()) {
    const field = `weightBands.${index}.overGrams`
    if (weightBands.slice(0, index).some((band) => band.overGrams === overGrams))
      return [field, "Two bands start at the same weight"]
    if (maxGrams !== null && overGrams >= maxGrams)
      return [field, "A band must start below the weight limit"]
  }
  return null
}

function wordingFault(fields: DeliveryFields): Fault | null {
  if (hasSlots(fields)) return null
  const { time } = fields
  const [days, cutOff] = [daysNamedIn(time), cutOffNamedIn(time)]
  if (days && !isDeepStrictEqual(days, fields.days))
    return [
      "time",
      `Shoppers would read "${time}", but the days in transit differ. Make the two agree`,
    ]
  if (cutOff && cutOff !== fields.cutOff)
    return [
      "time",
      `Shoppers would read "${time}", but the cut-off is ${formatTime(fields.cutOff)}. Make the two agree`,
    ]
  return null
}

function coldFault(fields: DeliveryFields): Fault | null {
  const isCold = temperaturesOf(fields).some((temperature) => temperature !== "ambient")
  if (fields.kind !== "courier" || !fields.carries || !isCold || canTravelCold(fields)) return null
  return [
    "carries",
    fields.days
      ? "With these dispatch days and days in transit, cold goods could wait in a depot over a weekend"
      : "Give the days in transit, so that cold goods never wait in a depot over a weekend",
  ]
}

/** The first way in which an option's settings contradict each other. */
export function planFault(fields: DeliveryFields): Fault | null {
  const slots = fields.kind === "courier" ? null : slotFault(fields)
  return slots ?? weightFault(fields) ?? wordingFault(fields) ?? coldFault(fields)
}
