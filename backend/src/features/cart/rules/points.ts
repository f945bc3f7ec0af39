import type { OrderPoints } from "#contracts/checkout/order-snapshot"
import type { Breakdown } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import type { Settings } from "#contracts/settings/inputs"
import type { PricedLine } from "./priced-line"
import { toTaxedLine } from "./priced-line"

/** Only whole pounds earn. */
export function pointsEarned(paidForGoodsPence: number, { perPound }: Settings["points"]): number {
  return Math.floor(paidForGoodsPence / 100) * perPound
}

/** Points pay for goods and never for delivery. */
export function spendablePoints(
  balance: number,
  lines: PricedLine[],
  { worthPence }: Settings["points"],
): number {
  const exactPence =
    100 * sum(lines.map(toTaxedLine).map(({ gross, discount }) => gross - discount))
  return Math.max(0, Math.min(balance, Math.floor(Number(exactPence.toFixed(6)) / worthPence)))
}

/** Spreads the discount over the lines by value, so that each rate's VAT falls with it. */
export function withPointsOff(lines: PricedLine[], pence: number): PricedLine[] {
  if (pence === 0) return lines
  const payable = lines.map(toTaxedLine).map(({ gross, discount }) => gross - discount)
  const share = pence / 100 / sum(payable)
  return lines.map((line, index) => ({
    ...line,
    discounts: [
      ...line.discounts,
      { promotionId: null, code: "Reward points", pounds: (payable[index] ?? 0) * share },
    ],
  }))
}

function goodsOf({ totalPence, deliveryPence }: Breakdown): number {
  return totalPence - deliveryPence
}

/** What an order's refunds so far take back of the points it earned, and give back of those it spent. */
export function pointsUndone(
  points: OrderPoints,
  invoice: Breakdown,
  credits: Breakdown[],
  cancelled: boolean,
): OrderPoints {
  const whole =
    credits.length > 0 && sum(credits.map(({ totalPence }) => totalPence)) >= invoice.totalPence
  if (cancelled || whole) return points
  const [goods, refunded] = [goodsOf(invoice), sum(credits.map(goodsOf))]
  if (refunded === 0) return { earned: 0, spent: 0 }
  const perPound = points.earned && points.earned / Math.floor(goods / 100)
  return {
    earned: points.earned - Math.floor((goods - refunded) / 100) * perPound,
    spent: Math.floor((points.spent * refunded) / goods),
  }
}
