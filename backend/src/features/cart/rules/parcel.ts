import type { Parcel } from "#contracts/cart/cart"
import { readPackSize } from "#contracts/catalogue/pack-size"
import { sum } from "#contracts/common/pence"
import type { VariantRecord } from "#features/catalogue"

interface Packed {
  variant: Pick<VariantRecord, "title" | "weightGrams" | "boxCm">
  quantity: number
}

const BOXES = [
  { name: "Small", cm: [30, 20, 15], grams: 5000 },
  { name: "Medium", cm: [40, 30, 20], grams: 12_000 },
  { name: "Large", cm: [60, 40, 40], grams: 20_000 },
]
// Bottles and bags never fill a box.
const USABLE_SHARE = 0.8

function volumeOf(cm: number[]): number {
  return cm.reduce((volume, side) => volume * side, 1)
}

/** Without a stated weight, the contents are the least that a pack can weigh. */
export function gramsOf({ weightGrams, title }: Packed["variant"]): number {
  const size = readPackSize(title)
  return weightGrams || (size && size.unit !== "each" ? size.amount : 0)
}

function boxFor(lines: Packed[], grams: number): Parcel["box"] {
  const packs = lines.map(({ variant, quantity }) => ({
    quantity,
    cm: [0, 1, 2].map((axis) => variant.boxCm[axis] ?? 0).sort((a, b) => b - a),
  }))
  if (packs.length === 0 || packs.some(({ cm }) => volumeOf(cm) <= 0)) return null
  const volume = sum(packs.map(({ cm, quantity }) => volumeOf(cm) * quantity))
  const options = BOXES.filter((box) =>
    packs.every(({ cm }) => cm.every((side, axis) => side <= (box.cm[axis] ?? 0))),
  ).map(({ name, cm, grams: most }) => ({
    name,
    cm,
    count: Math.ceil(Math.max(volume / (volumeOf(cm) * USABLE_SHARE), grams / most)),
  }))
  const box = options.find(({ count }) => count === 1) ?? options.at(-1)
  // A pack cannot be split, however heavy it is.
  const mostBoxes = sum(packs.map(({ quantity }) => quantity))
  return box ? { ...box, count: Math.min(box.count, mostBoxes) } : null
}

/** The goods' weight, and the smallest box that takes them. */
export function parcelFor(lines: Packed[]): Parcel {
  const grams = Math.round(sum(lines.map(({ variant, quantity }) => gramsOf(variant) * quantity)))
  return {
    grams,
    weighed: lines.every(({ variant }) => variant.weightGrams),
    box: boxFor(lines, grams),
  }
}
