import type { LineChange } from "#contracts/cart/inputs"
import { quantityAfter } from "#contracts/cart/quantities"
import type { StoredLine } from "#contracts/cart/stored-cart"
import { MAX_CART_LINES, quantityLimit } from "#contracts/common/limits"
import type { PackEntry } from "#features/catalogue"
import { type PackFinder, packLabel } from "./stored-cart"

export interface LinePlan {
  /** The new quantity of each pack that changes. Zero removes its line. */
  quantities: Map<string, number>
  refusals: string[]
}

export function shortageMessage(found: PackEntry): string {
  const [label, limit] = [packLabel(found), quantityLimit(found.pack.stock)]
  if (limit === 0) return `${label} is out of stock.`
  return limit === found.pack.stock
    ? `We have only ${limit} of ${label}, so your cart has ${limit}.`
    : `An order can have ${limit} of ${label} at most, so your cart has ${limit}.`
}

/** Applies changes in order. One that asks for more than there is gets what there is, and a reason. */
export function planLineChanges(
  lines: StoredLine[],
  changes: LineChange[],
  packs: PackFinder,
): LinePlan {
  const held = new Map(lines.map(({ packId, quantity }) => [packId, quantity]))
  const touched = new Set<string>()
  const refusals = new Set<string>()

  for (const change of changes) {
    const found = packs.pack(change.packId)
    const limit = found ? quantityLimit(found.pack.stock) : 0
    // Steps start from what the shopper was shown, which is never more than is in stock.
    const wanted = quantityAfter(Math.min(held.get(change.packId) ?? 0, limit), change)
    if (wanted > limit)
      refusals.add(found ? shortageMessage(found) : "That product is no longer sold.")

    const quantity = Math.min(wanted, limit)
    if (quantity > 0 && !held.has(change.packId) && held.size >= MAX_CART_LINES) {
      refusals.add(`A cart holds ${MAX_CART_LINES} different products at most.`)
      continue
    }
    if (quantity > 0) held.set(change.packId, quantity)
    else held.delete(change.packId)
    touched.add(change.packId)
  }

  const before = new Map(lines.map(({ packId, quantity }) => [packId, quantity]))
  const changed = [...touched].filter((packId) => held.get(packId) !== before.get(packId))
  return {
    quantities: new Map(changed.map((packId) => [packId, held.get(packId) ?? 0])),
    refusals: [...refusals],
  }
}

/** A product in both carts keeps the larger quantity: it is more likely one wish than two. */
export function mergeLines(saved: StoredLine[], guest: StoredLine[], packs: PackFinder): LinePlan {
  const held = new Map(saved.map(({ packId, quantity }) => [packId, quantity]))
  const changes = guest.map(({ packId, quantity }) => ({
    action: "set" as const,
    packId,
    quantity: Math.max(quantity, held.get(packId) ?? 0),
  }))
  return planLineChanges(saved, changes, packs)
}
