import type { DespatchedOrder } from "#contracts/couriers/despatch"
import { LABEL_LIMITS } from "#contracts/couriers/labels"
import { type Carrier, carrierOfNumber } from "#contracts/delivery/carriers"
import {
  coldWaitOf,
  describeTracking,
  hasHadNumber,
  holdOf,
  type Order,
  sendWithTracking,
  sentParcels,
  withCarrier,
} from "#features/orders"
import { invalid } from "#platform/refusal"
import { countUnits, nextShipment } from "./rules/plan-labels"
import type { DespatchRow } from "./rules/read-despatch-file"

/** A label from before part of the order left may be that part's. */
function refuseIfUnclear(order: Order, rows: DespatchRow[]): void {
  const isForEarlier = rows.every(({ shipment }) => shipment < nextShipment(order))
  if (isForEarlier && sentParcels(order).some(({ tracking }) => tracking.length === 0))
    throw invalid(
      "Part of it has left without a number, so this may not be for the rest. Use Order Details.",
    )
}

/** One file can mix carriers, so a number's own form outweighs the choice. Parcelforce's look like Royal Mail's. */
function choiceFor(number: string, chosen: Carrier | null): Carrier | null {
  const form = carrierOfNumber(number)
  return form === "royalMail" && chosen === "parcelforce" ? chosen : (form ?? chosen)
}

/** Ships the order in memory, or adds to its tracking. Null if it has had all these numbers. */
export function despatchOrder(
  order: Order,
  rows: DespatchRow[],
  chosen: Carrier | null,
): DespatchedOrder | null {
  const carriers = new Map(
    rows.flatMap(({ numbers, carrier }) => numbers.map((number) => [number, carrier] as const)),
  )
  if (carriers.size > LABEL_LIMITS.parcels)
    throw invalid(`The file gives it more than ${LABEL_LIMITS.parcels} tracking numbers.`)
  const tracking = [...carriers]
    .filter(([number]) => !hasHadNumber(order, number))
    .map(([number, carrier]) =>
      withCarrier(order, { number, carrier: carrier ?? choiceFor(number, chosen) }),
    )
  if (tracking.length === 0) return null
  const hold = holdOf(order)
  if (hold) throw invalid(hold)
  const wasShipped = countUnits(order) === 0 && sentParcels(order).length > 0
  if (!wasShipped) refuseIfUnclear(order, rows)
  const mayWaitCold = coldWaitOf(order) !== null
  sendWithTracking(order, tracking)
  const { firstName, lastName } = order.head.contact
  return {
    ...{ id: order.id, number: order.number, name: `${firstName} ${lastName}`, wasShipped },
    mayWaitCold,
    tracking: tracking.map(describeTracking),
    hasCarrier: tracking.every(({ carrier }) => carrier),
  }
}
