import type { ComputeActionItemLine } from "@medusajs/framework/types"
import { MathBN } from "@medusajs/framework/utils"

type Line = ComputeActionItemLine

function oneOf(line: Line): Line {
  return { ...line, quantity: 1, subtotal: MathBN.div(line.subtotal, line.quantity) }
}

/**
 * Lines for Medusa's promotion module. Its buy-get promotions filter them, sort what is left by
 * each line's total and give away the next, so two at £5 would earn one at £9. It has no setting
 * for that, but a filtered array keeps its class, and this one is sorted by the price of one.
 */
export class ByUnitPrice extends Array<Line> {
  override sort(compare: (a: Line, b: Line) => number): this {
    return super.sort((a, b) => compare(oneOf(a), oneOf(b)))
  }
}
