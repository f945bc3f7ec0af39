import { isDeepStrictEqual as isSame } from "node:util"
import type { Side } from "#contracts/common/edit"

type Fields = Record<string, unknown>

/** A place that both sides have changed, to different values. */
export interface Contest {
  /** In `mine`. */
  path: (string | number)[]
  /** The entry of a list that the place is in, or is. */
  entry: unknown
  /** Undefined if they have removed it. */
  theirs: unknown
}

interface Versions<Value> {
  base: Value
  mine: Value
  theirs: Value
}

type Place = Omit<Contest, "theirs">
type Choose = (contest: Contest) => Side

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

/** An entry with neither an id nor a name is known by its content, so editing it replaces it. */
function identify(entry: unknown): string {
  const known = isFields(entry) ? (entry.id ?? entry.name ?? entry) : entry
  return JSON.stringify(typeof known === "string" ? known.trim() : known)
}

function mergeFields(
  { base, mine, theirs }: Versions<Fields>,
  { path, entry }: Place,
  choose: Choose,
): Fields {
  const merged = Object.entries(theirs).map(([name, value]): [string, unknown] => {
    if (mine[name] === undefined) return [name, value]
    const versions = { base: base[name], mine: mine[name], theirs: value }
    return [name, mergeAt(versions, { path: [...path, name], entry }, choose)]
  })
  return { ...mine, ...Object.fromEntries(merged) }
}

/** Null if the two sides' orders, or their replacements for one entry, cannot both be kept. */
function mergeOrder({ base, mine, theirs }: Versions<string[]>): string[] | null {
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

  const [order, other] = iMoved ? [[...mine], theirs] : [[...theirs], mine]
  const placed = new Set(order)
  for (const [index, key] of other.entries()) {
    if (!placed.has(key)) order.splice(order.indexOf(other[index - 1] ?? "") + 1, 0, key)
  }
  return order
}

function mergeLists(lists: Versions<unknown[]>, place: Place, choose: Choose): unknown[] | null {
  const [base, mine, theirs] = [lists.base, lists.mine, lists.theirs].map((list) =>
    list.map(identify),
  ) as [string[], string[], string[]]
  return (
    mergeOrder({ base, mine, theirs })?.flatMap((key) => {
      const index = mine.indexOf(key)
      const versions = {
        base: lists.base[base.indexOf(key)],
        mine: lists.mine[index],
        theirs: lists.theirs[theirs.indexOf(key)],
      }
      const path = index < 0 ? place.path : [...place.path, index]
      const merged = mergeAt(versions, { path, entry: versions.mine ?? versions.theirs }, choose)
      return merged === undefined ? [] : [merged]
    }) ?? null
  )
}

function mergeAt(versions: Versions<unknown>, place: Place, choose: Choose): unknown {
  const { base, mine, theirs } = versions
  if (isFields(base) && isFields(mine) && isFields(theirs))
    return mergeFields({ base, mine, theirs }, place, choose)
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs
  if (isSame(theirs, base)) return mine
  const areLists = Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)
  const list = areLists ? mergeLists({ base, mine, theirs }, place, choose) : null
  return list ?? versions[choose({ ...place, theirs })]
}

/**
 * Makes the changes from `base` to `mine` in `theirs`, field by field and entry by entry. A field
 * that `mine` leaves out is unchanged. `choose` settles each place that both have changed.
 */
export function merge(versions: Versions<Fields>, choose: Choose): Fields {
  return mergeFields(versions, { path: [], entry: undefined }, choose)
}
