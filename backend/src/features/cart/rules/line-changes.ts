import type { LineChange } from "#contracts/cart/inputs"
import { quantityAfter } from "#contracts/cart/quantities"
import type { StoredLine } from "#contracts/cart/stored-cart"
import { MAX_CART_LINES } from "#contracts/common/limits"
import { everyPack } from "#features/catalogue"
import { allowanceOf, buyableQuantities, shortageMessage } from "./allowance"
import type { PackFinder } from "./stored-cart"

export interface LinePlan {
  /** The new quantity of each pack that changes. Zero removes its line. */
  quantities: Map<string, number>
  refusals: string[]
}

/** Applies changes in order. One that asks for more than there is gets what there is, and a reason. */
export function planLineChanges(
  lines: StoredLine[],
  changes: LineChange[],
  packs: PackFinder,
): LinePlan {
  const before = new Map(lines.map(({ packId, quantity }) => [packId, quantity]))
  const stored = new Map(before)
  // Steps start from what the shopper was shown, which is never more than can be bought.
  const shown = buyableQuantities(lines, packs)
  const refusals = new Set<string>()
  const store = (packId: string): void => {
    const quantity = shown.get(packId)
    if (quantity) stored.set(packId, quantity)
    else stored.delete(packId)
  }

  for (const change of changes) {
    const { packId } = change
    const found = packs.pack(packId)
    const wanted = quantityAfter(shown.get(packId) ?? 0, change)
    if (!found) {
      if (wanted > 0) refusals.add("That product is no longer sold.")
      stored.delete(packId)
      continue
    }
    const allowance = allowanceOf(found, shown)
    if (wanted > allowance.most) refusals.add(shortageMessage(found, allowance))

    const quantity = Math.min(wanted, allowance.most)
    if (quantity > 0 && !stored.has(packId) && stored.size >= MAX_CART_LINES) {
      refusals.add(`A cart holds ${MAX_CART_LINES} different products at most.`)
      continue
    }
    // Other packs that a lowered limit has cut must not spring back when this one makes room.
    for (const { id } of everyPack(found.entry)) {
      const other = stored.has(id) && packs.pack(id)
      if (other && allowanceOf(other, shown).orderLimit !== null) store(id)
    }
    shown.set(packId, quantity)
    store(packId)
  }

  const changed = [...new Set([...before.keys(), ...stored.keys()])].filter(
    (packId) => stored.get(packId) !== before.get(packId),
  )
  return {
    quantities: new Map(changed.map((packId) => [packId, stored.get(packId) ?? 0])),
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
