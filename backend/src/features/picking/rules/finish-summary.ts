import { fullName } from "#contracts/catalogue/naming"
import { formatGrams } from "#contracts/catalogue/weighed"
import { sum } from "#contracts/common/pence"
import type { FinishSummary } from "#contracts/picking/walk"
import type { Order } from "#features/orders"

function changesOf({ state }: Order): FinishSummary["changes"] {
  const pick = state.picks.at(-1)
  const describe = (lineId: string, units?: number): string => {
    const line = state.lines.find(({ id }) => id === lineId)
    return line ? `${units ?? line.quantity} × ${fullName(line)}` : ""
  }
  const weightOf = (lineId: string): string => {
    const grams = state.lines.find(({ id }) => id === lineId)?.weighedGrams
    return grams ? `, weighing ${formatGrams(grams)},` : ""
  }
  return (pick?.changes ?? []).map((change) => {
    const goods = describe(change.lineId, change.units)
    const text =
      change.kind === "short"
        ? `Short: ${goods}`
        : change.kind === "weighed"
          ? `${goods} weighed ${formatGrams(change.grams)}`
          : `${describe(change.substituteId)}${weightOf(change.substituteId)} in place of ${goods}`
    return { text, pence: change.pence }
  })
}

function deliveryPenceOf({ state }: Order): number {
  const credit = state.credits.find(({ creditId }) => creditId === state.picks.at(-1)?.pickId)
  return sum(credit?.delivery.map(({ pence }) => pence) ?? [])
}

/** Of each order's latest pick. */
export function finishSummaryOf(orders: Order[]): FinishSummary {
  const deliveryPence = sum(orders.map(deliveryPenceOf))
  const changes = [
    ...orders.flatMap(changesOf),
    ...(deliveryPence > 0 ? [{ text: "Delivery", pence: deliveryPence }] : []),
  ]
  return {
    changes,
    refundPence: sum(changes.map(({ pence }) => pence)),
    isEmpty: orders.every(({ state }) => state.lines.every(({ packed }) => packed === 0)),
  }
}
