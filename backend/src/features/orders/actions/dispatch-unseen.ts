import { londonClock } from "#contracts/common/dates"
import { formatSlot } from "#contracts/delivery/slot"
import type { DispatchInput } from "#contracts/queue/routes"
import { invalid } from "#platform/refusal"
import { coldWaitOf } from "../arrival"
import { describeAdditions, isJoined, isPacked, withAdditions } from "../rules/additions"
import { hasGoodsToSend, isDispatched, statusOf, unitsToSend } from "../rules/goods"
import { holdOf } from "../rules/holds"
import type { Order } from "../rules/order"
import { needsPickerOf } from "../rules/picking"
import { packWith } from "./additions"
import { refuseCancelled, refuseSeeded } from "./checks"
import { setOut } from "./handover"
import { dispatch } from "./parcels"

type Vouched = Omit<DispatchInput, "ids">

function whyUnready(order: Order, { packedByHand }: Vouched): string | null {
  const isUnpicked = !isPacked(order) && !packedByHand.includes(order.id)
  return holdOf(order) ?? needsPickerOf(order) ?? (isUnpicked ? "Nobody has picked it." : null)
}

function whyAdditionsStop(order: Order, vouched: Vouched): string | null {
  for (const addition of withAdditions(order).slice(1).filter(hasGoodsToSend)) {
    const why = whyUnready(addition, vouched)
    if (why) return `Order ${addition.number}, which was added to it, would stay behind. ${why}`
  }
  const cancelled = describeAdditions(order).find(
    ({ id, isWarning }) =>
      isWarning && order.additions.some((one) => one.id === id && one.state.cancelled),
  )
  return cancelled
    ? `Order ${cancelled.number}, which was added to it, is cancelled. Take its goods out, and use Order Details.`
    : null
}

function whyUntimely(order: Order, today: string): string | null {
  const { slot } = order.state
  if (slot && slot.day > today) return `It is not due until ${formatSlot(slot)}.`
  if (slot && slot.day < today) return "Its day has passed. Move it to a new slot first."
  return coldWaitOf(order, today)
}

/** The van and the counter check at the handover, which this never records. */
function whyAgeUnchecked(order: Order, { ageChecked }: Vouched): string | null {
  const isRestricted = withAdditions(order).some((one) =>
    one.state.lines.some((line) => line.ageRestricted && unitsToSend(one, line) > 0),
  )
  return isRestricted && order.sale.delivery.kind === "courier" && !ageChecked.includes(order.id)
    ? "It has age-restricted goods. Confirm that it goes by a service that checks ID at the door."
    : null
}

/**
 * Ships one order of many. Nobody is reading its details, so whatever they would warn of is refused.
 * Gives false if it had gone already.
 */
export function dispatchUnseen(order: Order, vouched: Vouched, now = new Date()): boolean {
  refuseSeeded(order)
  refuseCancelled(order)
  if (statusOf(order) !== "Processing") return false
  if (order.first && isJoined(order))
    throw invalid(`It was added to order ${order.first.number}, and leaves when that does.`)
  if (isDispatched(order) && !hasGoodsToSend(order))
    throw invalid("It was sent, and then set back to Processing. Use Order Details.")
  const why =
    whyUnready(order, vouched) ??
    whyAdditionsStop(order, vouched) ??
    whyUntimely(order, londonClock(now).day) ??
    whyAgeUnchecked(order, vouched)
  if (why) throw invalid(why)
  packWith(order, vouched.packedByHand)
  if (order.sale.delivery.kind === "van") setOut(order, false, now)
  else dispatch(order)
  return true
}
