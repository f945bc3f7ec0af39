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
  const { lines, credits, cancelled } = order.state
  const points = pointsOf(order)
  if (cancelled) return points
  const poundsPaid = Math.floor(sum(order.sale.lines.map(({ paidPence }) => paidPence)) / 100)
  const poundsKept = Math.floor(sum(lines.map(({ left }) => left.pence)) / 100)
  return {
    earned: poundsPaid && (points.earned * (poundsPaid - poundsKept)) / poundsPaid,
    spent: sum(credits.map((credit) => credit.points)),
  }
}

/** Returned units that points alone paid for leave staff no money to refund, so they are credited on arrival. */
export function creditReturnedPoints(order: Order, received: LineUnits[]): void {
  const lines = received.flatMap(({ lineId, units }) => {
    const line = byId(order.state.lines, lineId)
    const credit = creditOfUnits(line, Math.min(units, line.returned - line.returnsCredited))
    const isPointsOnly = line.pointsLeft > 0 && credit.units > 0 && credit.pence === 0
    return isPointsOnly ? { ...credit, returned: true } : []
  })
  addCredit(order, "returned", { lines, delivery: [] })
}
