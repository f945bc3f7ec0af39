import type { Breakdown } from "#contracts/common/breakdown"
import { allocate } from "#contracts/common/pence"

interface DiscountedLine {
  vatRate: number
  totalPence: number
  /** Unrounded. */
  discountPence: number
}

/** Shares what the invoice charged for goods at each rate among that rate's lines, to the penny. */
export function paidByLine(lines: DiscountedLine[], { rates }: Breakdown): number[] {
  const paid = new Map<DiscountedLine, number | undefined>()
  for (const { rate, goods } of rates) {
    const atRate = lines.filter(({ vatRate }) => vatRate === rate)
    const weights = atRate.map((line) => Math.max(line.totalPence - line.discountPence, 0))
    const shares = allocate(goods.grossPence, weights)
    atRate.forEach((line, index) => paid.set(line, shares[index]))
  }
  return lines.map((line) => paid.get(line) ?? 0)
}
