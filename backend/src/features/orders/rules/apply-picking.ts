import type { EventOf, OrderEvent } from "./events"
import { byId, openingLine, type OrderState } from "./state"

export const RECALL_CONCERN = "recall-"

export function applyPickingBegun(
  state: OrderState,
  { pickerId, tote }: EventOf<"pickingBegun">,
  at: string,
): void {
  const earlier = state.picking
  const isCarriedOn = earlier?.pickerId === pickerId
  state.picking = {
    ...{ pickerId, tote, round: earlier?.round ?? state.version - 1 },
    since: isCarriedOn ? earlier.since : at,
    news: isCarriedOn ? [] : (earlier?.news ?? []),
  }
}

export function applyPicked(state: OrderState, event: EventOf<"picked">, at: string): void {
  state.picks.push({ ...event, at, pickerId: state.picking?.pickerId ?? null })
  state.picking = null
  // A parcel's weight is then worked out from what the scales said.
  for (const line of event.substitutes.map(openingLine))
    state.lines.push({ ...line, grams: (line.weighedGrams ?? 0) / line.quantity || line.grams })
  for (const change of event.changes) {
    const line = byId(state.lines, change.lineId)
    if (change.kind === "swapped") line.swapped += change.units
    if (change.kind === "weighed")
      Object.assign(line, {
        weighedGrams: change.grams,
        weighedShare: change.share,
        grams: change.grams / change.units,
      })
  }
}

/** Only what changes the goods in the tote, or when they are due. */
export function tellPicker({ picking }: OrderState, event: OrderEvent): void {
  const isRecall = event.kind === "acknowledged" && event.concernId.startsWith(RECALL_CONCERN)
  if (isRecall || ["missing", "takenOut", "unpacked", "slotMoved"].includes(event.kind))
    picking?.news.push(event)
}
