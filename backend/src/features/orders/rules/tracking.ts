import { CARRIER_NAMES, carrierOfNumber, trackingUrl } from "#contracts/delivery/carriers"
import type { Tracking } from "#contracts/orders/order"
import type { TrackingEntry } from "./events"

/** As the shopper sees it. An older entry names no carrier, so only its number's form can tell. */
export function showTracking({ number, url, carrier: stored }: TrackingEntry): Tracking {
  const carrier = stored ?? carrierOfNumber(number)
  return {
    number,
    carrier: carrier && CARRIER_NAMES[carrier],
    url: url ?? (carrier && trackingUrl(carrier, number)),
  }
}

export function describeTracking(entry: TrackingEntry): string {
  const { number, carrier } = showTracking(entry)
  return carrier ? `${number} (${carrier})` : number
}
