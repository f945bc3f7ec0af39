import { creditOfUnits } from "../rules/credits"
import { packedParcels, unitsToSend } from "../rules/goods"
import type { Order } from "../rules/order"
import { addCredit } from "../rules/refunds"
import {
  linesShort,
  recallConcernId,
  spoiltParcels,
  stopsOf,
  unitsShort,
  unitsToRefund,
} from "../rules/stock-holds"
import { changed, lineOfPack } from "./checks"
import { unpack } from "./parcels"
import { refundMissing } from "./refunds"

/** Staff have taken the recalled goods out of the order, which may then be picked from other stock. */
export function removeRecalled(order: Order, shownId?: string): void {
  const stops = stopsOf(order).filter(({ recall }) => !shownId || shownId.includes(recall.id))
  for (const { id, lines } of packedParcels(order))
    if (stops.some(({ line }) => lines.some(({ lineId }) => lineId === line.id))) unpack(order, id)
  for (const id of new Set(stops.map(({ recall }) => recall.id)))
    order.add({ kind: "acknowledged", concernId: recallConcernId(id) })
}

export function unpackSpoilt(order: Order): void {
  for (const { id } of spoiltParcels(order)) unpack(order, id)
}

export function waivePromises(order: Order): void {
  const lineIds = linesShort(order, "replaceable").map(({ id }) => id)
  if (lineIds.length === 0) throw changed("No other stock can take its place now. Check the order.")
  order.add({ kind: "promiseWaived", lineIds })
}

/** Gives back what was paid for the recalled goods that were sent, and for those that other stock cannot replace. */
export function refundRecalled(order: Order, recallId: string): void {
  if (order.state.cancelled) return
  const recalls = order.stock.recalls.filter(({ id }) => id === recallId)
  const lines = recalls.flatMap((recall) => {
    const line = lineOfPack(order, recall.packId)
    const arrived = line.shipped - (line.missing - line.dropped)
    const uncredited = Math.min(
      line.left.units - unitsToSend(order, line),
      arrived - line.returnsCredited,
    )
    // Any that have been credited already are taken to be the recalled ones.
    const units = Math.min(unitsToRefund(order, recall), arrived) - (arrived - uncredited)
    // Marked as returned, so that they are not credited again if they do come back.
    return units > 0 ? { ...creditOfUnits(line, units), returned: true } : []
  })
  addCredit(order, "recalled", { lines, delivery: [] })
  refundUnreplaced(order)
}

/** For recalls that refund. What a packed order lacks is known only once it has been unpacked. */
export function refundUnreplaced(order: Order): void {
  const refunding = order.stock.recalls.filter(({ stopped, isRefunded }) => stopped && isRefunded)
  for (const packId of new Set(refunding.map((recall) => recall.packId))) {
    const quantity = unitsShort(order, lineOfPack(order, packId), "lacking")
    if (quantity > 0) refundMissing(order, { packId, quantity })
  }
}
