import { sum } from "#contracts/common/pence"
import { MAX_GRAMS } from "#contracts/picking/walk"

const WEIGHT = /^(\d*)(?:([.,])(\d*))?(kg|kgs|kilos?|g|gm|grams?)?$/

function readOne(typed: string, expectedGrams: number): number {
  const [, whole = "", point, part = "", unit] = WEIGHT.exec(typed) ?? []
  if (!whole && !part) return NaN
  const value = Number(`${whole}.${part}`)
  if (unit?.startsWith("k")) return value * 1000
  // "1,150 g" has a thousands separator. With no unit, both readings of it agree.
  if (unit) return point && whole && part.length === 3 ? value * 1000 : value
  const distance = (grams: number): number => Math.abs(Math.log(grams / expectedGrams))
  return distance(value * 1000) < distance(value) ? value * 1000 : value
}

/**
 * A weight as it is typed from the scales: "940", "0.94", "1,15 kg", or "480 + 510" for two pieces.
 * With no unit, it is in whichever of grams and kilograms is nearer to what was expected.
 */
export function readGrams(typed: string, expectedGrams: number): number | null {
  const pieces = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/\+$/, "")
    .split("+")
  const grams = Math.round(
    sum(pieces.map((piece) => readOne(piece, expectedGrams / pieces.length))),
  )
  return grams >= 1 && grams <= MAX_GRAMS ? grams : null
}
