import { type EnteredPrice, roundHalfUp, toPence, withVat } from "../common/pence"
import { readPackSize } from "./pack-size"
import type { Weighed } from "./weighed"

export const DEFAULT_CEILING_PERCENT = 10

/** A pack whose prices are per kg. */
export interface ByWeight {
  stepGrams: number
  /** How far over a step's weight the shopper pays for, until it is weighed. */
  ceilingPercent: number
}

const ROUGHLY =
  /\(? ?(?:\b(?:approx(?:imately)?|about|around|roughly|circa|ca|avg|average|typically|est)(?![a-z])\.?|[~≈]|大?[约約]) ?\)?/gi

/** "approx. 500 g" as "500 g". The shop says for itself that the weight is rough. */
export function withoutRoughly(size: string): string {
  return size.replace(ROUGHLY, " ").replace(/\s+/g, " ").trim()
}

/** The typical weight of one step, in whole grams. Null if the size gives none. */
export function stepGramsOf(size: string): number | null {
  const read = readPackSize(withoutRoughly(size))
  return read?.unit === "g" && read.amount >= 1 && !read.drainedGrams
    ? Math.round(read.amount)
    : null
}

/** Why a pack of this size cannot be sold by weight, if it cannot. */
export function stepFault(size: string): string | null {
  if (stepGramsOf(size)) return null
  const found = size && size !== "each" ? `"${size}" is not one` : "this has none"
  return `Goods sold by weight need a typical weight as their size, such as 500 g, and ${found}.`
}

export function weighedAt({ stepGrams }: ByWeight, perKg: EnteredPrice, vatRate: number): Weighed {
  return { perKgPence: toPence(withVat(perKg, vatRate)), stepGrams }
}

/** What a cart takes for one pack: its price, or the ceiling of one step if that price is per kg. */
export function chargedPrice(
  { byWeight }: { byWeight?: ByWeight },
  price: EnteredPrice,
  vatRate: number,
): EnteredPrice {
  if (!byWeight) return price
  const { perKgPence, stepGrams } = weighedAt(byWeight, price, vatRate)
  const pence = roundHalfUp((perKgPence * stepGrams * (100 + byWeight.ceilingPercent)) / 100_000)
  return { pounds: Math.max(pence, Math.min(perKgPence, 1)) / 100, includesVat: true }
}

export function chargedPence(
  pack: { byWeight?: ByWeight },
  price: EnteredPrice,
  vatRate: number,
): number {
  return toPence(withVat(chargedPrice(pack, price, vatRate), vatRate))
}
