import type { Warned } from "../catalogue/product"
import { formatGrams } from "../catalogue/weighed"
import { formatPence } from "../common/money"
import type { OrderedLine } from "./ordered-line"

export interface SubstituteView extends OrderedLine, Warned {
  /** In words, as its label stood when it was packed. Empty for what is not food. */
  allergens: string
  weighedGrams: number | null
}

/** How some of a line differs from what was ordered. */
export interface OrderChange {
  kind: "short" | "swapped" | "weighed" | "delivery"
  /** Such as "2 × Pork Belly, about 500 g". */
  goods: string
  /** Such as "Weighed 940 g at £9.00/kg". */
  outcome: string
  substitute: SubstituteView | null
  /** What it takes off the order. */
  pence: number
}

/** With no price per kg, since a substitute may be charged at that of what it replaces. */
export function describeWeight(grams: number | null): string {
  return grams === null ? "" : `Weighed ${formatGrams(grams)}`
}

export function describeWeighing(
  { weighed }: Pick<OrderedLine, "weighed">,
  grams: number | null,
): string {
  return weighed && grams !== null
    ? `${describeWeight(grams)} at ${formatPence(weighed.perKgPence)}/kg`
    : ""
}

export function describeChangePence({ kind, pence }: OrderChange): string {
  if (pence > 0) return formatPence(-pence)
  return kind === "short" ? "No charge" : "No extra charge"
}
