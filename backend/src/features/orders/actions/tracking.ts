import { hasGoodsToSend, sentParcels } from "../rules/goods"
import type { Order } from "../rules/order"
import type { Parcel } from "../rules/state"

/** While there is more to send, the number is that of the next parcel. */
function trackedParcel(order: Order): Parcel | undefined {
  return hasGoodsToSend(order) ? undefined : sentParcels(order).at(-1)
}

export function trackingNumberOf(order: Order): string {
  return (trackedParcel(order)?.tracking ?? order.state.heldTracking).at(-1)?.number ?? ""
}

/** Replaces a parcel's latest tracking number, and keeps any others. */
export function track(order: Order, number: string): void {
  if (number === trackingNumberOf(order)) return
  const parcel = trackedParcel(order)
  const tracking = [
    ...(parcel?.tracking.slice(0, -1) ?? []),
    ...(number ? [{ number, url: null }] : []),
  ]
  order.add({ kind: "tracked", parcelId: parcel?.id ?? null, tracking })
}
