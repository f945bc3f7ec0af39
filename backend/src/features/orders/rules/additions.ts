import { formatSlot } from "#contracts/delivery/slot"
import { MAX_ADDITIONS, type StaffAddition } from "#contracts/orders/additions"
import type { Concern } from "#contracts/orders/steps"
import { momentOf } from "#features/delivery"
import { hasGoodsToSend, isDispatched } from "./goods"
import { holdOf } from "./holds"
import { openDispute, owingPence, type Standing } from "./money"
import type { Order } from "./order"
import { hasPickingBegun, linesToPick, needsPickerOf } from "./picking"

/** An addition that is sent, moved and delivered by doing so to its first order. */
export function isJoined({ sale, state }: Standing): boolean {
  return sale.addsTo !== null && !state.parted
}

/** The order, and each addition that still shares its delivery. */
export function withAdditions(order: Order): Order[] {
  return [order, ...order.additions.filter((one) => isJoined(one) && !one.state.cancelled)]
}

/** A sentence on why nothing more can be added to a first order, or null. */
export function whyNoMore(first: Order, now = new Date()): string | null {
  const [{ cancelled, slot, picking }, order] = [first.state, `Order ${first.number}`]
  if (first.sale.source === "demo") return `${order} came with the demo shop.`
  if (cancelled) return `${order} has been cancelled.`
  if (isDispatched(first))
    return `${order} has been ${first.sale.delivery.kind === "collection" ? "packed" : "sent"}.`
  if (hasPickingBegun(first) && !picking) return `${order} has been packed.`
  if (withAdditions(first).some(hasPickingBegun))
    return `We have started picking order ${first.number}.`
  if (!hasGoodsToSend(first)) return `${order} has nothing left to send.`
  if (openDispute(first)) return `${order} is on hold.`
  if (slot && momentOf(slot.day, slot.from) < now)
    return `The slot of order ${first.number}, ${formatSlot(slot)}, has begun.`
  return first.additions.length >= MAX_ADDITIONS
    ? `${order} has been added to ${MAX_ADDITIONS} times, which is the most.`
    : null
}

function whyHeld(addition: Order): string | null {
  return holdOf(addition) ?? needsPickerOf(addition)
}

/** Those that nothing keeps from leaving with it, packed or not. */
export function sendableAdditions(first: Order): Order[] {
  return first.additions.filter((one) => isJoined(one) && hasGoodsToSend(one) && !whyHeld(one))
}

export function isPacked(order: Order): boolean {
  return linesToPick(order).length === 0
}

/** Those to put on its label or its stop. Where the first is packed without picking, so are they. */
export function additionsToLoad(first: Order): Order[] {
  if (!hasGoodsToSend(first)) return []
  return sendableAdditions(first).filter((one) => isPacked(one) || !hasPickingBegun(first))
}

/** One that has gone by itself is no longer the first's to take with it. */
export function isCancelledWithFirst(addition: Order): boolean {
  return !addition.state.cancelled && (isJoined(addition) || !isDispatched(addition))
}

function standingOf(first: Order, addition: Order): [note: string, isWarning: boolean] {
  const { cancelled, parted, parcels } = addition.state
  const isInBags = parcels.length > 0 && !first.state.cancelled
  const hasArrived = first.state.parcels.some(({ stage }) => stage === "delivered")
  if (cancelled && isInBags && !hasArrived) return ["It is cancelled. Take its goods out.", true]
  if (cancelled) return ["It is cancelled.", false]
  if (parted && isDispatched(addition)) return ["It was sent by itself.", false]
  if (parted?.cause === "firstEmpty") return ["It is to be sent by itself.", false]
  if (parted) return ["It stayed behind.", true]
  if (isDispatched(addition)) return ["It was sent with this order.", false]
  if (!hasGoodsToSend(addition)) return ["It has nothing to send.", false]
  if (addition.state.picking && first.state.picking) return ["It is in the same tote.", false]
  const held = hasPickingBegun(first) ? whyHeld(addition) : holdOf(addition)
  if (held) return [`It would stay behind. ${held}`, true]
  if (isPacked(addition)) return ["It is packed, and leaves with this order.", false]
  return hasPickingBegun(first)
    ? ["It would stay behind. It has not been packed.", true]
    : ["Pick and pack it with this order.", false]
}

export function describeAdditions(first: Order): StaffAddition[] {
  const sendable = hasGoodsToSend(first) ? sendableAdditions(first) : []
  return first.additions.map((addition) => {
    const [note, isWarning] = standingOf(first, addition)
    return {
      ...{ id: addition.id, number: addition.number, note, isWarning },
      awaitsPacking: sendable.includes(addition) && !isPacked(addition),
      isCancellable: isCancelledWithFirst(addition),
    }
  })
}

/** The position from which its entries are its own news. Before that, the first order's e-mails spoke for it. */
export function ownNewsFrom({ sale, state }: Standing): number {
  return sale.addsTo ? (state.parted?.position ?? Infinity) : 0
}

/** Lasts until it is sent, cancelled or given a new slot. */
export function leftBehind(order: Order): Concern[] {
  const { parted, slot } = order.state
  if (parted?.cause !== "leftBehind" || !hasGoodsToSend(order)) return []
  if (order.entries.slice(parted.position).some(({ event }) => event.kind === "slotMoved"))
    return []
  const held = whyHeld(order)
  const why = held ?? (isPacked(order) ? "It was not ready." : "It has not been packed.")
  const isUnpaid = owingPence(order) > 0 && !order.state.dueDay && order.sale.source === "staff"
  const steps: Concern["steps"] = held ? (isUnpaid ? ["mark-paid"] : []) : ["went-with-first"]
  return [
    {
      id: `left-behind-${parted.position}`,
      title: `Order ${order.first?.number} left without this addition`,
      cause: `${why} ${slot ? "Move it to a new slot" : "Send it by itself"}, or cancel it.`,
      ...(isUnpaid && { pence: owingPence(order) }),
      steps: isDispatched(order) ? [] : [...steps, "cancel"],
    },
  ]
}

/** A first order with nothing of its own to send still pays for their delivery. */
export function carriesAdditions(order: Order): boolean {
  return order.additions.some(
    (one) => !one.state.cancelled && (hasGoodsToSend(one) || isDispatched(one)),
  )
}
