import { fullName } from "#contracts/catalogue/naming"
import type { OrderStage } from "#contracts/orders/stage"
import { hasGoodsToSend, statusOf, unitsToPack } from "./goods"
import { holdOf } from "./holds"
import type { Standing } from "./money"
import type { LineState } from "./state"
import type { Stocked } from "./stock-holds"

/** It is in a tote or a parcel, or has been. */
export function hasPickingBegun({ state }: Standing): boolean {
  return state.picking !== null || state.picks.length > 0 || state.parcels.length > 0
}

export function linesToPick(order: Standing): LineState[] {
  return order.state.lines.filter((line) => unitsToPack(order, line) > 0)
}

/** Stock that it lacks does not stop a picker, who can mark it short or swap it. */
export function pickingHoldOf({ sale, state, stock }: Stocked): string | null {
  return holdOf({ sale, state, stock: { ...stock, claims: [] } })
}

/** Why these lines can be packed only by finishing their picking. */
export function needsPickerOf(order: Standing, lines = linesToPick(order)): string | null {
  if (lines.length === 0) return null
  if (order.state.picking) return "It is being picked. Its picker must finish it or put it back."
  // Also after unpacking, when other pieces may take the place of those that were weighed.
  const unweighed = lines.filter(({ weighed }) => weighed)
  return unweighed.length > 0
    ? `It is charged by weight for ${unweighed.map(fullName).join("; ")}, so a picker must weigh it first.`
    : null
}

export function stageOf(order: Stocked): OrderStage | null {
  // The demo's past orders have no goods on the shelf, so they are nobody's work.
  if (order.sale.source === "demo") return null
  if (statusOf(order) !== "Processing" || !hasGoodsToSend(order)) return null
  if (order.state.picking) return "picking"
  if (linesToPick(order).length === 0) return "packed"
  return pickingHoldOf(order) ? "held" : "waiting"
}
