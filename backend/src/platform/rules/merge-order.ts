import { isDeepStrictEqual as isSame } from "node:util"
import type { Versions } from "#contracts/common/edit"

/** Each key by its slot. That is its own name, or the name of the entry of `base` that it replaces. */
function bySlot(keys: string[], base: string[]): Map<string, string> {
  const [kept, ranks] = [new Set(keys), new Map(base.map((key, rank) => [key, rank]))]
  const slots = new Map<string, string>()
  let rank = -1
  for (const key of keys) {
    const next = base[rank + 1]
    const slot = ranks.has(key) || next === undefined || kept.has(next) ? key : next
    rank = ranks.get(slot) ?? rank
    slots.set(slot, key)
  }
  return slots
}

/** The order of `leader`, with whatever only `other` has after the entry that it follows there. */
function weave(leader: string[], other: string[]): string[] {
  const opening: string[] = []
  const runs = new Map(leader.map((slot) => [slot, [slot]]))
  let run = opening
  for (const slot of other) {
    if (!runs.has(slot)) run.push(slot)
    run = runs.get(slot) ?? run
  }
  return [opening, ...runs.values()].flat()
}

/**
 * Every key of either side, in an order that suits both. Null if the two sides' orders, or their
 * replacements for one entry, cannot both be kept.
 */
export function mergeOrder({ base, mine, theirs }: Versions<string[]>): string[] | null {
  const [inBase, inMine, inTheirs] = [new Set(base), new Set(mine), new Set(theirs)]
  if (inBase.size + inMine.size + inTheirs.size < base.length + mine.length + theirs.length)
    return null
  const bothReplaced =
    base.some((key) => !inMine.has(key) && !inTheirs.has(key)) &&
    mine.some((key) => !inBase.has(key) && !inTheirs.has(key)) &&
    theirs.some((key) => !inBase.has(key) && !inMine.has(key))
  if (bothReplaced) return null

  const shared = (keys: string[]): string[] =>
    keys.filter((key) => inBase.has(key) && inMine.has(key) && inTheirs.has(key))
  const iMoved = !isSame(shared(mine), shared(base))
  if (iMoved && ![base, mine].some((keys) => isSame(shared(keys), shared(theirs)))) return null

  const leader = bySlot(iMoved ? mine : theirs, base)
  const other = bySlot(iMoved ? theirs : mine, base)
  const slots = weave([...leader.keys()], [...other.keys()])
  return [...new Set(slots.flatMap((slot) => [leader, other].flatMap((by) => by.get(slot) ?? [])))]
}
