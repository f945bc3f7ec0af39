import { readPackSize } from "./pack-size"

export const DRAINED_WEIGHT_KEY = "drained_weight"
const MAX_DRAINED_GRAMS = 1_000_000

/** A pack's size as written, and the drained weight that is kept beside it. */
interface SizedPack {
  title: string
  drainedGrams: number | null
}

/** Reads "240", "240 g", "0.24 kg" or "4 x 240 g" as grams. Null for anything else. */
export function readDrainedGrams(typed: string | null): number | null {
  const size = typed ? readPackSize(typed) : null
  const bare = /^\s*\d+(?:\.\d+)?\s*$/.test(typed ?? "") ? Number(typed) : 0
  const grams = size?.unit === "g" ? (size.drainedGrams ?? size.amount) : bare
  return grams >= 1 && grams <= MAX_DRAINED_GRAMS ? grams : null
}

/** Why a pack's drained weight cannot be right, if it cannot. */
export function drainedWeightFault({ title, drainedGrams }: SizedPack): string | null {
  const size = readPackSize(title)
  const grams = size?.drainedGrams ?? drainedGrams
  if (!grams) return null
  if (drainedGrams && drainedGrams !== grams)
    return `The size says ${grams} g drained, but the drained weight is ${drainedGrams} g.`
  return size?.unit === "g" && grams > size.amount
    ? `The drained weight, ${grams} g, cannot be more than the net weight, ${size.amount} g.`
    : null
}

/** It is easy to give one tin's drained weight for a pack of several. */
export function drainedWeightDoubt({ title, drainedGrams }: SizedPack): string | null {
  const net = readPackSize(title)
  return drainedGrams && net?.unit === "g" && drainedGrams < net.amount / 3
    ? `The drained weight, ${drainedGrams} g, is under a third of the net weight, ${net.amount} g. Check that it is for the whole pack.`
    : null
}
