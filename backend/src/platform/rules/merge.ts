import { isDeepStrictEqual as isSame } from "node:util"
import type { Side, Versions } from "#contracts/common/edit"
import { mergeOrder } from "./merge-order"
import { PARAGRAPH_BREAK, passagesOf } from "./passages"

type Fields = Record<string, unknown>

/** A place that both sides have changed, to different values. */
export interface Contest {
  /** In `mine`. */
  path: (string | number)[]
  /** The entry of a list that the place is in, or is. */
  entry: unknown
  /** Undefined if they have removed it. */
  theirs: unknown
  /** Whether it is only some of the paragraphs of the text at `path`. */
  isPassage?: boolean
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

function indexesOf(keys: string[]): Map<string, number> {
  return new Map(keys.map((key, index) => [key, index]))
}

/** Whose value stands without a contest. */
function soleEditor({ base, mine, theirs }: Versions<unknown>): Side | null {
  if (isSame(mine, base) || isSame(mine, theirs)) return "theirs"
  return isSame(theirs, base) ? "mine" : null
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

function mergeLists(lists: Versions<unknown[]>, place: Place, choose: Choose): unknown[] | null {
  const [base, mine, theirs] = [lists.base, lists.mine, lists.theirs].map((list) =>
    list.map(identify),
  ) as [string[], string[], string[]]
  const [inBase, inMine, inTheirs] = [indexesOf(base), indexesOf(mine), indexesOf(theirs)]
  return (
    mergeOrder({ base, mine, theirs })?.flatMap((key) => {
      const index = inMine.get(key) ?? -1
      const versions = {
        base: lists.base[inBase.get(key) ?? -1],
        mine: lists.mine[index],
        theirs: lists.theirs[inTheirs.get(key) ?? -1],
      }
      const path = index < 0 ? place.path : [...place.path, index]
      const merged = mergeAt(versions, { path, entry: versions.mine ?? versions.theirs }, choose)
      return merged === undefined ? [] : [merged]
    }) ?? null
  )
}

function mergeTexts(texts: Versions<string>, place: Place, choose: Choose): string {
  const passages = passagesOf(texts)
  const isPassage = passages.length > 1
  return passages
    .flatMap((passage) => {
      const theirs = isPassage ? passage.theirs?.trim() || undefined : texts.theirs
      const side = soleEditor(passage) ?? choose({ ...place, isPassage, theirs })
      return passage[side] ?? []
    })
    .join(PARAGRAPH_BREAK)
}

function mergeAt(versions: Versions<unknown>, place: Place, choose: Choose): unknown {
  const { base, mine, theirs } = versions
  if (isFields(base) && isFields(mine) && isFields(theirs))
    return mergeFields({ base, mine, theirs }, place, choose)
  const editor = soleEditor(versions)
  if (editor) return versions[editor]
  if (typeof base === "string" && typeof mine === "string" && typeof theirs === "string")
    return mergeTexts({ base, mine, theirs }, place, choose)
  const areLists = Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)
  const list = areLists ? mergeLists({ base, mine, theirs }, place, choose) : null
  return list ?? versions[choose({ ...place, theirs })]
}

/**
 * Makes the changes from `base` to `mine` in `theirs`, by field, entry and paragraph. A field that
 * `mine` leaves out is unchanged. `choose` settles each place that both have changed.
 */
export function merge(versions: Versions<Fields>, choose: Choose): Fields {
  return mergeFields(versions, { path: [], entry: undefined }, choose)
}
