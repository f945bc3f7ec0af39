import type { Breakdown } from "#contracts/common/breakdown"
import { allocate, roundHalfUp, sum, toPence, vatWithin } from "#contracts/common/pence"

/** Unrounded pounds, VAT included. */
export interface TaxedLine {
  rate: number
  gross: number
  discount: number
}

/** Stacked discounts, or binary noise in a full one, must not take a line below nothing. */
function discountOn(line: TaxedLine): number {
  return Math.min(line.discount, line.gross)
}

function payable(line: TaxedLine): number {
  return line.gross - discountOn(line)
}

/** Goods at shelf prices after discounts. */
export function goodsPence(lines: TaxedLine[]): number {
  return toPence(sum(lines.map(payable)))
}

/** Delivery follows the goods by value. Goods given away count by shelf price, or else alike. */
function deliveryWeight(lines: TaxedLine[]): (line: TaxedLine) => number {
  if (goodsPence(lines) > 0) return payable
  return lines.some(({ gross }) => gross > 0) ? ({ gross }): number => gross : (): number => 1
}

/** The single rate that puts the right VAT inside a delivery charge for these goods. */
export function deliveryVatRate(lines: TaxedLine[]): number {
  const weight = deliveryWeight(lines)
  const gross = sum(lines.map(weight))
  const vat = sum(lines.map((line) => vatWithin(weight(line), line.rate)))
  return gross > 0 ? (100 * vat) / (gross - vat) : 0
}

/** Rounds the total once and each kind of VAT once. The subtotal takes the remainder. */
export function breakDown(lines: TaxedLine[], deliveryPence: number): Breakdown {
  const rates = [...new Set(lines.map(({ rate }) => rate))].sort((a, b) => b - a)
  const byRate = (valueOf: (line: TaxedLine) => number): number[] =>
    rates.map((rate) => sum(lines.filter((line) => line.rate === rate).map(valueOf)))
  const weight = deliveryWeight(lines)

  const goods = goodsPence(lines)
  const exactVat = byRate((line) => vatWithin(payable(line), line.rate))
  const vatPence = toPence(sum(exactVat))
  const discountPence = toPence(
    sum(byRate((line) => discountOn(line) - vatWithin(discountOn(line), line.rate))),
  )
  const deliveryVatPence = roundHalfUp(vatWithin(deliveryPence, deliveryVatRate(lines)))

  const goodsShares = allocate(goods, byRate(payable))
  const vatShares = allocate(vatPence, exactVat)
  const deliveryShares = allocate(deliveryPence, byRate(weight))
  const deliveryVatShares = allocate(
    deliveryVatPence,
    byRate((line) => vatWithin(weight(line), line.rate)),
  )
  return {
    subtotalPence: goods - vatPence + discountPence,
    discountPence,
    vatPence,
    deliveryPence,
    totalPence: goods + deliveryPence,
    rates: rates.map((rate, index) => ({
      rate,
      goods: { grossPence: goodsShares[index] ?? 0, vatPence: vatShares[index] ?? 0 },
      delivery: { grossPence: deliveryShares[index] ?? 0, vatPence: deliveryVatShares[index] ?? 0 },
    })),
  }
}
