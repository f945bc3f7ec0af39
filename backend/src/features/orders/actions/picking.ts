import { invalid } from "#platform/refusal"
import { creditOfDelivery, deliveryLeftPence } from "../rules/credits"
import type { EventOf } from "../rules/events"
import { hasGoodsToSend, isDispatched, unitsToPack } from "../rules/goods"
import { newId, type Order } from "../rules/order"
import { linesToPick, pickingHoldOf } from "../rules/picking"
import { addCredit } from "../rules/refunds"
import { type Found, settleLine } from "../rules/settle-pick"
import type { FinishedPick } from "../rules/state"
import { changed, refuseSeeded } from "./checks"

type Batches = Omit<EventOf<"packed">["batches"][number], "lineId">[]

/** With the batches that were really taken, of the line and of its substitute. */
export interface PickedLine extends Found {
  batches: Batches
  swapBatches: Batches
}

export function refuseUnpickable(order: Order): void {
  refuseSeeded(order)
  const hold = pickingHoldOf(order)
  if (hold) throw changed(`Order ${order.number} cannot be picked. ${hold}`)
  if (linesToPick(order).length === 0)
    throw changed(`Order ${order.number} has nothing left to pick.`)
}

/**
 * Packs what was found, and credits the rest on one note. `goesAlone` is false if an order
 * that shares its delivery has goods to send.
 */
export function finishPicking(
  order: Order,
  picked: Map<string, PickedLine>,
  goesAlone = true,
): Pick<FinishedPick, "changes" | "substitutes"> {
  refuseUnpickable(order)
  let position = order.state.lines.length
  const settled = linesToPick(order).map((line) => {
    const found = picked.get(line.id)
    if (!found) throw invalid("Every line must be picked, swapped or marked as short.")
    const wanted = unitsToPack(order, line)
    if (found.swap) position += 1
    return { lineId: line.id, wanted, found, ...settleLine(line, wanted, found, position) }
  })
  const pickId = newId("ref")
  const changes = settled.flatMap((line) => line.changes)
  const substitutes = settled.flatMap(({ substitute }) => substitute ?? [])
  order.add({ kind: "picked", pickId, changes, substitutes })

  const goods = settled
    .flatMap(({ lineId, found, substitute }) => [
      { lineId, units: found.units, batches: found.batches },
      {
        lineId: substitute?.id ?? "",
        units: substitute?.quantity ?? 0,
        batches: found.swapBatches,
      },
    ])
    .filter(({ units }) => units > 0)
  // Packed before the rest is written off, so that the books lose the units that are not in the parcel.
  if (goods.length > 0)
    order.add({
      ...{ kind: "packed", parcelId: newId("ful"), locationId: null },
      lines: goods.map(({ lineId, units }) => ({ lineId, units })),
      batches: goods.flatMap(({ lineId, batches }) =>
        batches.map((batch) => ({ ...batch, lineId })),
      ),
    })
  for (const { lineId, wanted, found } of settled)
    if (found.units < wanted) order.add({ kind: "missing", lineId, units: wanted - found.units })

  const isEmpty = goesAlone && !hasGoodsToSend(order) && !isDispatched(order)
  const delivery = isEmpty ? creditOfDelivery(order, deliveryLeftPence(order)) : []
  const lines = settled.flatMap(({ credits }) => credits)
  addCredit(order, "picked", { lines, delivery }, { creditId: pickId })
  return { changes, substitutes }
}
