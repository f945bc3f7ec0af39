import type { MedusaContainer } from "@medusajs/framework/types"
import { toPence } from "#contracts/common/pence"
import { formatSlot, FULL, PAST_DATE, type SlotChoice, slotIdOf } from "#contracts/delivery/slot"
import type { SlotMove } from "#contracts/orders/inputs"
import { productIndex } from "#features/catalogue"
import {
  type Booking,
  type OfferedSlot,
  openSlots,
  overlap,
  placesTaken,
  readBookings,
  readEveryOption,
  slotsOn,
  toSlot,
  withPlace,
} from "#features/delivery"
import { currentShop } from "#features/settings"
import { unitsArriving } from "#features/stock"
import { catchUp } from "#platform/mirrors"
import { invalid, wrongField } from "#platform/refusal"
import { changed } from "./actions/checks"
import { act, type Asker } from "./change-order"
import { type Claim, readClaimed } from "./claims"
import { readOrder } from "./ledger"
import { withOrderLock } from "./order-lock"
import { withAdditions } from "./rules/additions"
import { missedDeliveryOf, whySlotIsFixed } from "./rules/handover"
import type { Order } from "./rules/order"
import { lastsTo } from "./rules/stock-holds"

type Mover = Parameters<typeof whySlotIsFixed>[1]

/** A move changes no money, so a shopper cannot book a cheap slot and then take a dear one. */
const DEARER = "Costs more"

function spareUnits(packId: string, day: string): number {
  const found = productIndex.pack(packId)
  return found
    ? Math.min(found.pack.stock ?? Infinity, unitsArriving(found.variant.lasting ?? [], day))
    : 0
}

async function slotsFor(
  container: MedusaContainer,
  order: Order,
  mover: Mover,
  bookings: Booking[],
): Promise<(OfferedSlot & SlotChoice)[]> {
  const { optionId, slotPence } = order.sale.delivery
  const option = (await readEveryOption(container)).find(({ id }) => id === optionId)
  if (!option || (!option.active && mover === "shopper")) return []
  const others = bookings.filter(({ saleId }) => saleId !== order.head.saleId)
  const costPence = toPence(Math.max(...option.prices.map(({ pounds }) => pounds)))
  const penceOf = ({ pricePence }: OfferedSlot): number => pricePence ?? costPence
  // Prices may have risen since, so a slot as dear as their own is now is no dearer.
  const { slot: bought } = order.sale.delivery
  const alike = bought ? slotsOn(option, bought.day).filter((slot) => overlap(slot, bought)) : []
  const mostPence = Math.max(slotPence ?? Infinity, ...alike.map(penceOf))
  const whyNot = (slot: OfferedSlot): string | null => {
    if (order.state.slot && slot.id === slotIdOf(order.state.slot)) return null
    if (placesTaken(others, option.id, slot) >= slot.capacity) return FULL
    if (!withAdditions(order).every((one) => lastsTo(one, slot.day, spareUnits))) return PAST_DATE
    return mover === "shopper" && penceOf(slot) > mostPence ? DEARER : null
  }
  const { closedDays } = currentShop().settings
  return openSlots(option, closedDays, new Date(), mover === "staff" ? "end" : "cutOff").map(
    (slot) => ({
      ...slot,
      unavailable: whyNot(slot),
    }),
  )
}

export async function readSlotChoices(
  container: MedusaContainer,
  order: Order,
  mover: Mover,
): Promise<SlotChoice[]> {
  const fixed = whySlotIsFixed(order, mover, new Date())
  if (fixed) throw invalid(fixed)
  const [bookings] = await Promise.all([readBookings(container), catchUp()])
  return (await slotsFor(container, order, mover, bookings)).map((slot) => ({
    ...toSlot(slot),
    id: slot.id,
    unavailable: slot.unavailable,
  }))
}

/** With no author it is the shopper who asks. A move to the slot that it is in changes nothing. */
export function moveSlot(
  container: MedusaContainer,
  orderId: string,
  asker: Asker,
  { slotId, slotBefore }: SlotMove,
): Promise<Order> {
  const mover = asker.authorId ? "staff" : "shopper"
  return withOrderLock(container, orderId, async (container) => {
    const [order] = await Promise.all([readOrder(container, orderId), catchUp()])
    const held = order.state.slot
    const isRepeat = asker.key && order.entries.some(({ key }) => key === asker.key)
    if (isRepeat || (held && slotIdOf(held) === slotId && !missedDeliveryOf(order))) return order
    const fixed = whySlotIsFixed(order, mover, new Date())
    if (fixed) throw invalid(fixed)
    if (held && slotBefore && slotBefore !== slotIdOf(held))
      throw changed(
        `This order has just been moved to ${formatSlot(held)}. Choose again to move it on.`,
      )
    // Whether there is room is settled as the place is taken.
    const slot = (await slotsFor(container, order, mover, [])).find(({ id }) => id === slotId)
    if (!slot)
      throw wrongField("slotId", "That slot can no longer be booked. Please choose another time.")
    if (slot.unavailable)
      throw wrongField(
        "slotId",
        `${formatSlot(slot)} cannot be chosen: ${slot.unavailable.toLowerCase()}.`,
      )
    const place = { saleId: order.head.saleId, optionId: order.sale.delivery.optionId ?? "", slot }
    return withPlace(container, place, () =>
      act(container, order, asker, (order) => order.add({ kind: "slotMoved", slot: toSlot(slot) })),
    )
  })
}

export async function readOwnSlots(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
): Promise<SlotChoice[]> {
  return readSlotChoices(container, await readClaimed(container, orderId, claim), "shopper")
}

export async function moveOwnSlot(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
  move: SlotMove,
): Promise<void> {
  await readClaimed(container, orderId, claim)
  await moveSlot(container, orderId, { authorId: null }, move)
}
