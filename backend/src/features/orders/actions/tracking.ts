import {
  type Carrier,
  carrierNamedIn,
  carrierOfNumber,
  compactNumber,
} from "#contracts/delivery/carriers"
import { wrongField } from "#platform/refusal"
import { parcelTermsOf } from "../parcel-terms"
import type { TrackingEntry } from "../rules/events"
import { hasGoodsToSend, packedParcels, sentParcels } from "../rules/goods"
import type { Order } from "../rules/order"
import type { Parcel } from "../rules/state"
import { packTheRest, ship } from "./parcels"

const LONGEST_JOURNEY_MS = 7 * 24 * 60 * 60 * 1000

/** While there is more to send, the number is that of the next parcel. */
function trackedParcel(order: Order): Parcel | undefined {
  return hasGoodsToSend(order) ? undefined : sentParcels(order).at(-1)
}

function currentTracking(order: Order): TrackingEntry[] {
  return trackedParcel(order)?.tracking ?? order.state.heldTracking
}

export function trackingNumberOf(order: Order): string {
  return currentTracking(order).at(-1)?.number ?? ""
}

export function carrierOf(order: Order): Carrier | null {
  const last = currentTracking(order).at(-1)
  return last ? (last.carrier ?? carrierOfNumber(last.number)) : null
}

/** Settled as the number is stored, so that an option's next carrier does not claim its old parcels. */
export function withCarrier(
  order: Order,
  { number, url = null, carrier }: Partial<TrackingEntry> & { number: string },
): TrackingEntry {
  // Staff's own link to a carrier that we do not know must not get the option's name.
  const usual = (): Carrier | null =>
    url || order.sale.delivery.kind !== "courier" ? null : parcelTermsOf(order).carrier
  const linked = carrierNamedIn(url ?? "")
  return { number, url, carrier: carrier ?? linked ?? carrierOfNumber(number) ?? usual() }
}

function lastNumbersOf({ entries }: Order, parcel: Parcel): string[] {
  const lists = entries.flatMap(({ event }) =>
    "tracking" in event && event.parcelId === parcel.id && event.tracking.length > 0
      ? [event.tracking.map(({ number }) => compactNumber(number))]
      : [],
  )
  return lists.at(-1) ?? []
}

/** Many shops never mark a parcel Delivered. */
function hasLeftLately({ entries }: Order, { id }: Parcel): boolean {
  const left = entries.find(({ event }) => event.kind === "shipped" && event.parcelId === id)
  return Date.now() - Date.parse(left?.at ?? "") < LONGEST_JOURNEY_MS
}

/** The shopper hears of a new number while its parcel is on the way. */
function setTracking(order: Order, tracking: TrackingEntry[]): void {
  const parcel = trackedParcel(order)
  const known = parcel ? lastNumbersOf(order, parcel) : []
  const isNews = tracking.some(({ number }) => !known.includes(compactNumber(number)))
  const notify =
    isNews &&
    parcel?.stage === "shipped" &&
    !parcel.quiet &&
    hasLeftLately(order, parcel) &&
    !order.state.cancelled
  order.add({ kind: "tracked", parcelId: parcel?.id ?? null, tracking, notify })
}

/** A corrected number keeps its carrier, unless its new form names another. */
function carrierAfter(last: TrackingEntry | undefined, number: string): Carrier | null {
  const form = carrierOfNumber(number)
  if (!last || last.carrier === carrierOfNumber(last.number)) return form
  return !form || form === carrierOfNumber(last.number) ? last.carrier : form
}

/** Replaces a parcel's latest number or its carrier, and keeps any other numbers. A null carrier is worked out. */
export function track(
  order: Order,
  number = trackingNumberOf(order),
  chosen?: Carrier | null,
): void {
  if (chosen && !number)
    throw wrongField("trackingNumber", "Give the tracking number that goes with this carrier.")
  const isSame = number === trackingNumberOf(order)
  if (isSame && chosen === undefined) return
  const tracking = currentTracking(order)
  const carrier = chosen === undefined ? carrierAfter(tracking.at(-1), number) : chosen
  const entry = number ? withCarrier(order, { number, carrier }) : null
  if (isSame && (entry?.carrier ?? null) === carrierOf(order)) return
  setTracking(order, [...tracking.slice(0, -1), ...(entry ? [entry] : [])])
}

/** On a parcel that has left, even if staff have since corrected it. */
export function hasHadNumber({ entries }: Order, wanted: string): boolean {
  return entries.some(
    ({ event }) =>
      "tracking" in event &&
      event.parcelId !== null &&
      event.tracking.some(({ number }) => compactNumber(number) === wanted),
  )
}

/** Sends all that is left under these numbers, with one e-mail. If it has all gone, they join its tracking. */
export function sendWithTracking(order: Order, added: TrackingEntry[]): void {
  const numbers = added.map(({ number }) => number)
  const kept = currentTracking(order).filter(
    ({ number }) => !numbers.includes(compactNumber(number)),
  )
  const tracking = [...kept, ...added]
  if (trackedParcel(order)) return setTracking(order, tracking)
  packTheRest(order)
  for (const [index, { id }] of packedParcels(order).entries())
    ship(order, id, index === 0 ? tracking : [], index > 0)
}
