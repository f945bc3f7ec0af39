import { MIN_CHARGE_PENCE } from "#contracts/common/limits"
import { sum } from "#contracts/common/pence"
import type { Settings } from "#contracts/settings/inputs"
import { type PricedLine, toTaxedLine } from "./priced-line"

/** Points pay for goods and never for delivery. They never leave less to pay than a card can be charged. */
export function spendablePoints(
  balance: number,
  lines: PricedLine[],
  deliveryPence: number,
  { worthPence }: Settings["points"],
): number {
  const exactPence =
    100 * sum(lines.map(toTaxedLine).map(({ gross, discount }) => gross - discount))
  const goodsPence = Number(exactPence.toFixed(6))
  const most = Math.max(0, Math.min(balance, Math.floor(goodsPence / worthPence)))
  const totalPence = Math.round(goodsPence) + deliveryPence
  const leftPence = totalPence - most * worthPence
  if (leftPence === 0 || leftPence >= MIN_CHARGE_PENCE) return most
  return Math.max(0, Math.floor((totalPence - MIN_CHARGE_PENCE) / worthPence))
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
