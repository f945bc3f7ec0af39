import { roundHalfUp } from "../common/pence"

/** Goods that are priced per kg, and ordered in steps of a typical weight. */
export interface Weighed {
  /** With VAT. */
  perKgPence: number
  stepGrams: number
}

export function worthOfGrams({ perKgPence }: Pick<Weighed, "perKgPence">, grams: number): number {
  return roundHalfUp((perKgPence * grams) / 1000)
}

export function formatGrams(grams: number): string {
  return grams < 1000 ? `${grams} g` : `${grams / 1000} kg`
}

/** "about 500 g", where the size is only typical. */
export function roughly(size: string | null, weighed: Weighed | null | undefined): string | null {
  return size && weighed ? size.replace(/(^|\/ )(?=[\d.])/, "$1about ") : size
}
