import { invalid, notFound, wrongField } from "#platform/refusal"
import { isPacked, sendableAdditions } from "../rules/additions"
import type { LineUnits, TrackingEntry } from "../rules/events"
import { isDispatched, packedParcels, sentParcels, unitsToPack } from "../rules/goods"
import { needsIdAtDoor } from "../rules/handover"
import { holdOf } from "../rules/holds"
import { newId, type Order } from "../rules/order"
import { needsPickerOf } from "../rules/picking"
import { byId, type Parcel } from "../rules/state"
import { batchesFor } from "../rules/stock-holds"
import { checkUnits, refuseCancelled } from "./checks"

const ID_UNCONFIRMED =
  "This order has age-restricted goods. Confirm, under Order Details or on the van's run, that you have checked that the customer is 18 or over."

function refuseHeld(order: Order): void {
  const hold = holdOf(order)
  if (hold) throw wrongField("status", `This order cannot be sent. ${hold}`)
}

function parcelOf({ state }: Order, id: string): Parcel {
  const parcel = state.parcels.find((candidate) => candidate.id === id)
  if (!parcel) throw notFound("Parcel not found")
  return parcel
}

export function pack(order: Order, lines: LineUnits[], locationId: string | null = null): void {
  refuseHeld(order)
  checkUnits(order, lines, (line) => unitsToPack(order, line), "packed")
  const need = needsPickerOf(
    order,
    lines.map(({ lineId }) => byId(order.state.lines, lineId)),
  )
  if (need) throw wrongField("status", `This order cannot be packed here. ${need}`)
  const batches = batchesFor(order, lines)
  const isTracked = (itemId: string): boolean =>
    order.stock.claims.some((claim) => claim.itemId === itemId && claim.strict)
  if (
    locationId &&
    batches.some((held) => held.locationId !== locationId && isTracked(held.itemId))
  )
    throw invalid(
      "Its batches are kept at another location. Choose that one, or ship it under Order Details.",
    )
  order.add({ kind: "packed", parcelId: newId("ful"), lines, locationId, batches })
}

export function unpack(order: Order, parcelId: string): void {
  const { stage } = parcelOf(order, parcelId)
  if (stage === "packed") order.add({ kind: "unpacked", parcelId })
  else if (stage !== "unpacked")
    throw invalid("This parcel has left the shop. Take a return instead.")
}

export function unpackAll(order: Order): void {
  for (const { id } of packedParcels(order)) unpack(order, id)
}

export function ship(
  order: Order,
  parcelId: string,
  tracking: TrackingEntry[],
  quiet = false,
): void {
  const { stage } = parcelOf(order, parcelId)
  if (stage !== "packed")
    throw invalid(`This parcel has been ${stage === "unpacked" ? "unpacked" : "shipped already"}.`)
  refuseHeld(order)
  const numbers = tracking.length > 0 ? tracking : order.state.heldTracking
  const taken = sentParcels(order).flatMap(({ additions }) => additions ?? [])
  const additions = sendableAdditions(order)
    .filter((addition) => isPacked(addition) && !taken.includes(addition.id))
    .map(({ id }) => id)
  order.add({
    kind: "shipped",
    parcelId,
    tracking: numbers,
    quiet,
    ...(additions.length > 0 && { additions }),
  })
}

export function confirmId(order: Order, idChecked = false): void {
  if (!needsIdAtDoor(order) || order.state.idChecked) return
  if (!idChecked) throw wrongField("idChecked", ID_UNCONFIRMED)
  order.add({ kind: "idChecked" })
}

export function deliver(order: Order, parcelId: string, idChecked = false): void {
  refuseCancelled(order)
  const { stage } = parcelOf(order, parcelId)
  if (stage === "delivered") return
  confirmId(order, idChecked)
  // Handed over, so word that it is on its way would come too late.
  if (stage !== "shipped") ship(order, parcelId, [], true)
  order.add({ kind: "delivered", parcelId })
}

export function packTheRest(order: Order): void {
  refuseHeld(order)
  const lines = order.state.lines
    .map((line) => ({ lineId: line.id, units: unitsToPack(order, line) }))
    .filter(({ units }) => units > 0)
  if (lines.length > 0) pack(order, lines)
  if (packedParcels(order).length === 0 && !isDispatched(order))
    throw wrongField(
      "status",
      "Every item is missing, so there is nothing to send. Cancel the order instead.",
    )
}

/** Packs whatever is still to pack, and sends every packed parcel. */
export function dispatch(order: Order, quiet = false): void {
  packTheRest(order)
  // The van takes all its parcels at once, so one e-mail speaks for them.
  const isOneLoad = order.sale.delivery.kind === "van"
  for (const [index, { id }] of packedParcels(order).entries())
    ship(order, id, [], quiet || (isOneLoad && index > 0))
}

export function deliverAll(order: Order, idChecked = false): void {
  for (const { id } of sentParcels(order)) deliver(order, id, idChecked)
}
