import { LRUCache } from "lru-cache"
import type { ListingQuery, Sort } from "#contracts/catalogue/listing"
import { REDUCED_SHELF } from "#contracts/stock/short-dates"
import type { Entry } from "./entry"
import { afterSale, type EntryChange } from "./entry-changes"
import { filterEntries } from "./filtering"
import type { Selection } from "./find-entries"
import type { Shelf } from "./shelves"
import { isReduced, type ListedEntry, packsOnOffer, showingBest } from "./shown-pack"
import { insertInOrder, sortEntries } from "./sorting"

/** A selection once the shopper's filters are applied. */
export type Filtered = ReturnType<typeof filterEntries>

interface Remembered<Value> {
  value: Value
  /** How many changes the index had had. */
  version: number
  /** The same for as long as nothing but sales has touched the selection. */
  edition: symbol
}

/** What has happened on one shelf. */
interface News {
  /** By product id. Null for one that has left the shelf. */
  latest: Map<string, Entry | null>
  /** Those that have had more than sales. */
  altered: Set<string>
  /** A search of the shelf may now find other products. */
  changesSearches: boolean
}

// Counted in references to entries, so the memory that it takes is bounded whatever is asked.
const MAX_REMEMBERED_ENTRIES = 2_000_000

/** A listing that is further behind than this is worked out afresh. */
const MAX_CHANGES = 2000

/** A product that is on a shelf only for being reduced shows a pack that is. */
function onShelf(entry: ListedEntry, shelf: Shelf): ListedEntry {
  if (shelf.slug === REDUCED_SHELF.slug && !shelf.category)
    return { ...entry, askedPacks: entry.clearance.map(({ pack }) => pack) }
  if (entry.packs.length === 1 || !entry.offers.includes("sale")) return entry
  const reduced = packsOnOffer(entry).filter(isReduced)
  const offers = entry.offers.filter((offer) => offer !== "sale")
  return reduced.length === 0 || shelf.holds({ ...entry, offers })
    ? entry
    : { ...entry, askedPacks: reduced }
}

function shown(entry: ListedEntry, shelf: Shelf, sort: Sort): ListedEntry {
  const listed = onShelf(entry, shelf)
  return showingBest(listed, packsOnOffer(listed), sort)
}

/** The same array, if none of its products has sold. */
function afterSales(entries: ListedEntry[], { latest }: News, order: Sort): ListedEntry[] {
  if (latest.size === 0) return entries
  const kept: ListedEntry[] = []
  const moved: ListedEntry[] = []
  let isTouched = false
  for (const listed of entries) {
    const entry = latest.get(listed.record.id)
    if (entry) (order === "popularity" ? moved : kept).push(afterSale(listed, entry))
    else kept.push(listed)
    isTouched ||= Boolean(entry)
  }
  return isTouched ? insertInOrder(kept, moved, order) : entries
}

/**
 * The listings and searches that have been worked out. A change is only noted, so it costs the same
 * however many there are. Each is mended when it is next asked for, if the change concerns it.
 */
export class RememberedListings {
  /** How many listings and searches were answered from memory, and how many were worked out. */
  readonly lookups = { hits: 0, misses: 0 }

  private readonly selections = new LRUCache<string, Remembered<Selection>>({
    maxSize: MAX_REMEMBERED_ENTRIES,
    sizeCalculation: ({ value }): number => value.entries.length + 100,
  })
  private readonly filtered = new LRUCache<string, Remembered<Filtered>>({
    maxSize: MAX_REMEMBERED_ENTRIES,
    sizeCalculation: ({ value }): number => value.matches.length + 1000,
  })
  /** The latest, oldest first. */
  private changes: EntryChange[] = []
  private version = 0

  constructor(private readonly find: (shelf: Shelf, words: string) => Selection) {}

  note(change: EntryChange): void {
    this.version += 1
    if (this.selections.size === 0) return
    if (this.changes.push(change) > 2 * MAX_CHANGES) this.changes = this.changes.slice(-MAX_CHANGES)
  }

  /** For when the shelves themselves have changed. */
  forget(): void {
    this.selections.clear()
    this.filtered.clear()
    this.changes = []
  }

  select(shelf: Shelf, sort: Sort, words: string): Selection {
    return this.selection(shelf, sort, words).value
  }

  filter(shelf: Shelf, query: ListingQuery): Filtered {
    const key = JSON.stringify([shelf.slug, { ...query, page: 0, limit: 0 }])
    const { value: selection, version, edition } = this.selection(shelf, query.sort, query.q)
    const known = this.filtered.get(key)
    const news = known?.edition === edition && this.newsOf(shelf, known.version)
    this.lookups[news ? "hits" : "misses"] += 1
    if (news && known.version === version) return known.value
    const value = news
      ? { ...known.value, matches: afterSales(known.value.matches, news, selection.order) }
      : filterEntries(selection.entries, query)
    this.filtered.set(key, { value, version, edition })
    return value
  }

  private selection(shelf: Shelf, sort: Sort, words: string): Remembered<Selection> {
    const key = `${shelf.slug} ${sort} ${words}`
    const known = this.selections.get(key)
    if (known?.version === this.version) return known
    const current = (known && this.mend(known, shelf, words)) ?? this.workOut(shelf, sort, words)
    this.selections.set(key, current)
    return current
  }

  private workOut(shelf: Shelf, sort: Sort, words: string): Remembered<Selection> {
    const found = this.find(shelf, words)
    const order = sort === "relevance" ? found.order : sort
    const entries = sortEntries(
      found.entries.map((entry) => shown(entry, shelf, order)),
      order,
    )
    return { value: { ...found, entries, order }, version: this.version, edition: Symbol() }
  }

  /** Null where it has to be worked out afresh. */
  private mend(
    { value, version, edition }: Remembered<Selection>,
    shelf: Shelf,
    words: string,
  ): Remembered<Selection> | null {
    const news = this.newsOf(shelf, version)
    if (!news || (words && news.changesSearches)) return null
    const { latest, altered } = news
    const { entries: before, order } = value
    const mended = (entries: ListedEntry[], edition: symbol): Remembered<Selection> => ({
      value: entries === before ? value : { ...value, entries },
      version: this.version,
      edition,
    })
    const isAltered =
      altered.size > 0 && (!words || before.some(({ record }) => altered.has(record.id)))
    if (!isAltered) return mended(afterSales(before, news, order), edition)
    if (words) return null
    const others = before.filter(({ record }) => !latest.has(record.id))
    const changed = [...latest.values()].flatMap((each) => (each ? shown(each, shelf, order) : []))
    return mended(insertInOrder(others, changed, order), Symbol())
  }

  /** Null if the changes since then are no longer all known. */
  private newsOf({ holds }: Shelf, version: number): News | null {
    const first = this.changes.length - (this.version - version)
    if (first < 0) return null
    const news: News = { latest: new Map(), altered: new Set(), changesSearches: false }
    for (const { id, before, after, reach } of this.changes.slice(first)) {
      const was = before !== undefined && holds(before)
      const is = after !== undefined && holds(after)
      news.changesSearches ||= reach === "wording" || was !== is
      if (was || is) news.latest.set(id, is ? after : null)
      if ((was || is) && reach !== "sale") news.altered.add(id)
    }
    return news
  }
}
