import type { DeliveryChoice, RuledOut } from "#contracts/cart/cart"
import { isCold } from "#contracts/catalogue/temperature"
import { hasSlots } from "#contracts/delivery/plan"
import { normalisePostcode } from "#contracts/delivery/postcode"
import { FULL, PAST_DATE, type SlotChoice } from "#contracts/delivery/slot"
import {
  type Booking,
  type CarriedLine,
  crossesTheSea,
  type DeliveryOption,
  estimateDelivery,
  objectToLines,
  objectToWeight,
  type OfferedSlot,
  openSlots,
  placesTaken,
  reaches,
  spoiltBy,
} from "#features/delivery"

/** An order, and all else that decides which options can take it. */
export interface Load {
  lines: CarriedLine[]
  grams: number
  address: { postcode: string; city: string }
  closedDays: string[]
  bookings: Booking[]
  now: Date
}

export interface Fit extends Pick<
  DeliveryChoice,
  "estimate" | "heldForCold" | "ruledOut" | "needsPostcode"
> {
  slots: (OfferedSlot & SlotChoice)[]
}

function because(reason: string): RuledOut {
  return { reason, drop: [] }
}

function fitSlots(option: DeliveryOption, load: Load): Pick<Fit, "slots" | "ruledOut"> {
  const slots = openSlots(option, load.closedDays, load.now).map((slot) => {
    const isFull = placesTaken(load.bookings, option.id, slot) >= slot.capacity
    const isLate = spoiltBy(load.lines, slot.day).length > 0
    return { ...slot, unavailable: isFull ? FULL : isLate ? PAST_DATE : null }
  })
  const soonest = slots.find(({ unavailable }) => unavailable !== FULL)
  const objection = objectToLines(option, load.lines, soonest?.day ?? null)
  return {
    slots,
    ruledOut: soonest ? objection : because("has no free slot in the next two weeks"),
  }
}

function fitDays(
  option: DeliveryOption,
  { lines, address, closedDays, now }: Load,
): Pick<Fit, "estimate" | "heldForCold" | "ruledOut"> {
  const estimateFor = (goods: CarriedLine[]): Fit["estimate"] =>
    estimateDelivery(now, {
      timing: option,
      closedDays,
      isCold: option.kind === "courier" && goods.some(isCold),
    })
  const isToIsland = option.kind === "courier" && crossesTheSea(option, address.postcode)
  // What the option cannot carry at all must not delay the rest, whose dates are judged without it.
  const carried = lines.filter((line) => !objectToLines(option, [line], null, isToIsland))
  const estimate = estimateFor(carried)
  return {
    estimate,
    heldForCold: estimate?.from !== estimateFor([])?.from,
    ruledOut: objectToLines(option, lines, estimate?.to ?? null, isToIsland),
  }
}

/** Whether an option can take this order, whatever its value, and when. */
export function fitOption(option: DeliveryOption, load: Load): Fit {
  const fit = {
    ...{ estimate: null, heldForCold: false, slots: [] },
    ...(hasSlots(option) ? fitSlots(option, load) : fitDays(option, load)),
  }
  const isReached = reaches(option, load.address)
  const district = normalisePostcode(load.address.postcode)?.split(" ")[0]
  const ruledOut =
    isReached === false
      ? because(`does not reach ${district}`)
      : (fit.ruledOut ?? objectToWeight(option, load.grams))
  return { ...fit, ruledOut, needsPostcode: isReached === null }
}
