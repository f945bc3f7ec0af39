import type { Sort } from "#contracts/catalogue/listing"
import type { Pack } from "#contracts/catalogue/product"
import { type SearchResult, toTexts } from "#features/search"
import { packsOfSize, packsWithWords, takeSize } from "./asked-packs"
import type { Entry } from "./entry"
import type { ListedEntry } from "./shown-pack"

export interface Selection {
  entries: ListedEntry[]
  /** What they are sorted by. Without words to rank them, the most relevant are the most popular. */
  order: Sort
  correctedQuery: string | null
  /** By relevance, how many entries lead that are what was asked for. The rest only mention it. */
  fitting: number
  /** Words had to be left out to find anything. A size that no pack has does not count. */
  partial: boolean
}

/** The products of one shelf. */
export interface Searchable {
  all: () => Entry[]
  get: (id: string) => Entry | undefined
  withCode: (code: string) => { entry: Entry; pack: Pack } | undefined
  search: (words: string) => SearchResult
}

/** For a selection that no words have ranked. Its entries have still to be sorted. */
export function unranked(entries: ListedEntry[]): Selection {
  return { entries, order: "popularity", correctedQuery: null, fitting: 0, partial: false }
}

/** What a query finds, best first, each with the packs that it names. */
export function findEntries(products: Searchable, query: string): Selection {
  const coded = products.withCode(query)
  if (!coded) return bySize(products, query)
  // A code with no digits may also be a word.
  const found = /\d/.test(query) ? undefined : byWords(products, query)
  const others =
    found && !found.correctedQuery
      ? found.entries.filter(({ record }) => record !== coded.entry.record)
      : []
  return {
    entries: [{ ...coded.entry, askedPacks: [coded.pack] }, ...others],
    order: "relevance",
    correctedQuery: null,
    fitting: 1,
    partial: false,
  }
}

function byWords(products: Searchable, query: string): Selection {
  const { ids, fitting, ...found } = products.search(query)
  const words = toTexts(found.correctedQuery ?? query)
  const listed = (some: string[]): ListedEntry[] =>
    some.flatMap((id) => {
      const entry = products.get(id)
      const askedPacks = entry && packsWithWords(entry, entry.packs, words)
      return askedPacks ? { ...entry, askedPacks } : (entry ?? [])
    })
  const leading = listed(ids.slice(0, fitting))
  const entries = [...leading, ...listed(ids.slice(fitting))]
  return { ...found, entries, order: "relevance", fitting: leading.length }
}

function bySize(products: Searchable, query: string): Selection {
  const { rest, size } = takeSize(query)
  if (!size) return byWords(products, query)
  const sized = (entries: ListedEntry[]): ListedEntry[] =>
    entries.flatMap((entry) => {
      const packs = packsOfSize(entry, size)
      const named = packs.filter((pack) => entry.askedPacks?.includes(pack))
      return packs.length > 0 ? { ...entry, askedPacks: named.length > 0 ? named : packs } : []
    })
  if (toTexts(rest).length === 0) return unranked(sized(products.all()))

  const found = byWords(products, rest)
  const leading = sized(found.entries.slice(0, found.fitting))
  const entries = [...leading, ...sized(found.entries.slice(found.fitting))]
  // The right thing in another size is more use than something else in this size.
  if ((found.fitting > 0 ? leading : entries).length === 0)
    return { ...found, correctedQuery: found.entries[0] ? (found.correctedQuery ?? rest) : null }
  const correctedQuery = found.correctedQuery && `${found.correctedQuery} ${size.written}`
  return { ...found, entries, correctedQuery, fitting: leading.length }
}
