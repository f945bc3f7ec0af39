import type { OrderPoints } from "#contracts/checkout/order-snapshot"
import { sum } from "#contracts/common/pence"
import { creditOfUnits } from "./credits"
import type { LineUnits } from "./events"
import type { Standing } from "./money"
import type { Order } from "./order"
import { addCredit } from "./refunds"
import { byId } from "./state"

/** Points are earned by paying. */
export function pointsOf({ sale, state }: Standing): OrderPoints {
  return { spent: sale.points.spent, earned: state.payment ? sale.points.earned : 0 }
}

/** What an order's credits so far take back of the points it earned, and give back of those it spent. */
export function pointsUndone(order: Standing): OrderPoints {
  const { lines, cancelled } = order.state
  const points = pointsOf(order)
  if (cancelled) return points
  const poundsPaid = Math.floor(sum(lines.map(({ paidPence }) => paidPence)) / 100)
  const poundsKept = Math.floor(sum(lines.map(({ left }) => left.pence)) / 100)
  const givenBack = sum(lines.map(({ pointsSpent, pointsLeft }) => pointsSpent - pointsLeft))
  return {
    earned: poundsPaid && (points.earned * (poundsPaid - poundsKept)) / poundsPaid,
    spent: Math.floor(Number(givenBack.toFixed(6))),
  }
}

/** Units that points alone paid for have no money for staff to refund, so they are credited unasked. */
export function creditPointsOnly(
  order: Order,
  reason: "missing" | "returned",
  gone: LineUnits[],
): void {
  const lines = gone.flatMap(({ lineId, units }) => {
    const line = byId(order.state.lines, lineId)
    const credit = { ...creditOfUnits(line, units), returned: reason === "returned" }
    return line.pointsLeft > 0 && credit.units > 0 && credit.pence === 0 ? credit : []
  })
  addCredit(order, reason, { lines, delivery: [] }, { note: "Paid for with points" })
}
