import { roughly } from "#contracts/catalogue/weighed"
import type { OrderStatus, Units } from "#contracts/orders/order"
import type { LineUnits } from "./events"
import { netPence, type Standing } from "./money"
import type { LineState, Parcel } from "./state"

export function sentParcels({ state }: Standing): Parcel[] {
  return state.parcels.filter(({ stage }) => stage === "shipped" || stage === "delivered")
}

export function packedParcels({ state }: Standing): Parcel[] {
  return state.parcels.filter(({ stage }) => stage === "packed")
}

export function isDispatched(order: Standing): boolean {
  return sentParcels(order).length > 0
}

function unsentUnits({ quantity, dropped, shipped }: LineState): number {
  return quantity - dropped - shipped
}

/** Nothing is sent of an order that is credited in full, unless staff say that it still goes. */
export function stillGoes(order: Standing): boolean {
  const holdsPoints = order.state.lines.some(({ pointsLeft }) => pointsLeft > 0)
  const givenUp = order.sale.breakdown.totalPence > 0 && netPence(order) === 0 && !holdsPoints
  return !order.state.cancelled && (!givenUp || order.state.stillSend === true)
}

export function unitsToSend(order: Standing, line: LineState): number {
  return stillGoes(order) ? unsentUnits(line) : 0
}

/** These are what the order has reserved. */
export function unitsToPack(order: Standing, line: LineState): number {
  return stillGoes(order) ? line.quantity - line.dropped - line.packed : 0
}

export function hasGoodsToSend(order: Standing): boolean {
  return order.state.lines.some((line) => unitsToSend(order, line) > 0)
}

/** Refunded in full with goods unsent, and nobody has said whether they go. */
export function awaitsDecision(order: Standing): boolean {
  const { cancelled, stillSend, lines } = order.state
  return (
    !cancelled &&
    stillSend === null &&
    !stillGoes(order) &&
    lines.some((line) => unsentUnits(line) > 0)
  )
}

/** Not supplied, with nothing in their place. */
export function shortUnits({ missing, swapped, takenOut }: LineState): number {
  return missing - swapped - takenOut
}

/** The lines of which something is sent, or is to be. */
export function suppliedLines({ state }: Standing): LineState[] {
  return state.lines.filter(({ quantity, dropped }) => quantity > dropped)
}

export function missableUnits({ quantity, missing, returned }: LineState): number {
  return Math.max(0, quantity - missing - returned)
}

/** Sent, and neither lost nor in a return. */
export function returnableUnits({ shipped, missing, dropped, returned }: LineState): number {
  return Math.max(0, shipped - (missing - dropped) - returned)
}

/** Sent, and not yet back in the shop. */
export function restockableUnits({ state }: Standing, line: LineState): number {
  const awaited = [...state.returns.values()].flat().filter(({ lineId }) => lineId === line.id)
  return awaited.reduce((total, { units }) => total + units, returnableUnits(line))
}

/** How far its goods have really come, whatever status is shown. */
export function reachedStatus(order: Standing): Exclude<OrderStatus, "Cancelled"> {
  const sent = sentParcels(order)
  if (sent.length === 0 || hasGoodsToSend(order)) return "Processing"
  return sent.every(({ stage }) => stage === "delivered") ? "Delivered" : "Shipped"
}

export function statusOf(order: Standing): OrderStatus {
  return order.state.cancelled ? "Cancelled" : (order.state.shown ?? reachedStatus(order))
}

/** Delivery is estimated from here. An order that waited for its payment link starts when that was paid. */
export function sendableFrom({
  sale,
  state,
  head,
}: Standing & { head: { placedAt: string } }): Date {
  const waited = sale.source === "staff" && !state.dueDay
  return new Date(waited ? (state.payment?.at ?? Date.now()) : head.placedAt)
}

export function someOf(line: LineState, quantity: number): Units {
  const { name, brand, nativeName, size, weighed } = line
  return { name, brand, nativeName, size: roughly(size, weighed), quantity }
}

export function unitsOf({ state }: Standing, count: (line: LineState) => number): Units[] {
  return state.lines.map((line) => someOf(line, count(line))).filter(({ quantity }) => quantity > 0)
}

export function contentsOf(order: Standing, { lines }: { lines: LineUnits[] }): Units[] {
  return unitsOf(order, ({ id }) => lines.find(({ lineId }) => lineId === id)?.units ?? 0)
}
