import { packedParcels, unitsToPack } from "../rules/goods"
import { newId, type Order } from "../rules/order"
import type { LineState, Parcel } from "../rules/state"

/** The batches of a parcel that holds `units` fewer of a line. Which of its packs came out is not known, so the last go and a recall trusts none. */
function batchesLess({ batches }: Parcel, lineId: string, units: number): Parcel["batches"] {
  const gone = new Map<string, number>()
  return batches
    .toReversed()
    .flatMap((batch) => {
      if (batch.lineId !== lineId) return batch
      const before = gone.get(batch.itemId) ?? 0
      const taken = Math.min(batch.units, units * batch.each - before)
      gone.set(batch.itemId, before + taken)
      const isUnsure = batches.some(
        (other) => other !== batch && other.lineId === lineId && other.itemId === batch.itemId,
      )
      return taken < batch.units
        ? { ...batch, units: batch.units - taken, ...(isUnsure && { isUnsure }) }
        : []
    })
    .toReversed()
}

/** Leaves at least `units` of a line out of any parcel. The rest stays packed, with the batches that were picked. */
export function takeFromParcels(order: Order, line: LineState, units: number): void {
  for (const parcel of packedParcels(order)) {
    const inside = parcel.lines.find(({ lineId }) => lineId === line.id)?.units ?? 0
    const taken = Math.min(inside, units - unitsToPack(order, line))
    if (taken <= 0) continue
    const lines = parcel.lines
      .map((one) => (one.lineId === line.id ? { ...one, units: inside - taken } : one))
      .filter((one) => one.units > 0)
    const [locationId = null] = order.entries.flatMap(({ event }) =>
      event.kind === "packed" && event.parcelId === parcel.id ? [event.locationId] : [],
    )
    order.add({ kind: "unpacked", parcelId: parcel.id })
    if (lines.length === 0) continue
    const batches = batchesLess(parcel, line.id, taken)
    order.add({ kind: "packed", parcelId: newId("ful"), lines, locationId, batches })
  }
}
