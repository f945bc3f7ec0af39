import type { OrderPoints } from "#contracts/checkout/order-snapshot"
import type { Breakdown } from "#contracts/common/breakdown"
import { sum } from "#contracts/common/pence"
import type { Settings } from "#contracts/settings/inputs"

/** Only whole pounds earn. */
export function pointsEarned(paidForGoodsPence: number, { perPound }: Settings["points"]): number {
  return Math.floor(paidForGoodsPence / 100) * perPound
}

interface Fate {
  cancelled: boolean
  /** The share of the goods, at their shelf prices, that was missing or came back. */
  goneShare: number
}

/** What an order's refunds so far take back of the points it earned, and give back of those it spent. */
export function pointsUndone(
  points: OrderPoints,
  invoice: Breakdown,
  credits: Breakdown[],
  { cancelled, goneShare }: Fate,
): OrderPoints {
  const whole =
    credits.length > 0 && sum(credits.map(({ totalPence }) => totalPence)) >= invoice.totalPence
  if (cancelled || whole) return points
  const [goods, refunded] = [goodsOf(invoice), sum(credits.map(goodsOf))]
  // Points paid for all of the goods, so there is no money to go by.
  if (goods === 0) return { earned: 0, spent: Math.round(points.spent * goneShare) }
  if (refunded === 0) return { earned: 0, spent: 0 }
  const perPound = points.earned && points.earned / Math.floor(goods / 100)
  return {
    earned: points.earned - Math.floor((goods - refunded) / 100) * perPound,
    spent: Math.floor((points.spent * refunded) / goods),
  }
}

function goodsOf({ totalPence, deliveryPence }: Breakdown): number {
  return totalPence - deliveryPence
}
