import { isDeepStrictEqual } from "node:util"
import { LRUCache } from "lru-cache"
import type { ListingQuery, Sort } from "#contracts/catalogue/listing"
import { type TextDocument, TextIndex } from "#features/search"
import { codeKey } from "./asked-packs"
import { CategoryTree, type TreeCategory } from "./category-tree"
import { drawingByProducts } from "./drawing-by-products"
import { type Entry, toMemberEntry } from "./entry"
import { differsOnlyBySales, type EntryChange, type Reach } from "./entry-changes"
import { EntryLookups } from "./entry-lookups"
import { findEntries, type Selection, unranked } from "./find-entries"
import { type Filtered, RememberedListings } from "./remembered-listings"
import { findShelf, type Shelf } from "./shelves"

const MAX_MEMBER_VIEWS = 20

function namesDownTo(category: TreeCategory | undefined): string[] | undefined {
  return category?.path.map(({ name }) => name)
}

/** Every product on sale, held in memory and ready to list, search or price. */
export class CatalogueIndex extends EntryLookups {
  categories = new CategoryTree([])

  private readonly listings = new RememberedListings((shelf, words) =>
    words ? this.search(shelf, words) : unranked(this.held(shelf)),
  )
  readonly lookups = this.listings.lookups

  private readonly stockedShelves = new Map<string, { holds: Shelf["holds"]; found: boolean }>()
  private readonly memberViews = new LRUCache<string, CatalogueIndex>({ max: MAX_MEMBER_VIEWS })

  constructor(
    private readonly text = new TextIndex(),
    private readonly groupIds: string[] = [],
  ) {
    super()
  }

  /** The same products at the prices of these customer groups. It shares this index's words, and follows it. */
  forGroups(groupIds: string[]): CatalogueIndex {
    if (groupIds.length === 0) return this
    const key = groupIds.toSorted().join()
    let view = this.memberViews.get(key)
    if (!view) {
      view = new CatalogueIndex(this.text, groupIds)
      view.categories = this.categories
      for (const entry of this.byId.values()) view.list(toMemberEntry(entry, groupIds))
      this.memberViews.set(key, view)
    }
    return view
  }

  put(entry: Entry): void {
    const { id } = entry.record
    const before = this.byId.get(id)
    const reach = before ? this.reachOf(before, entry) : "wording"
    if (reach === "wording") this.text.put(this.documentOf(entry))
    this.apply({ id, before, after: entry, reach })
    for (const view of this.memberViews.values()) {
      const [before, after] = [view.byId.get(id), toMemberEntry(entry, view.groupIds)]
      // A member's price can make it an offer, so the same change may reach further for them.
      const isSale = before && differsOnlyBySales(before, after)
      view.apply({ id, before, after, reach: reach === "sale" && !isSale ? "listing" : reach })
    }
  }

  remove(id: string): void {
    if (!this.byId.has(id)) return
    this.text.remove(id)
    for (const index of [this, ...this.memberViews.values()])
      index.apply({ id, before: index.byId.get(id), after: undefined, reach: "wording" })
  }

  setCategories(categories: CategoryTree): void {
    const renamed = [...this.byCategoryId].filter(
      ([id]) =>
        !isDeepStrictEqual(namesDownTo(this.categories.get(id)), namesDownTo(categories.get(id))),
    )
    this.categories = categories
    categories.drawingByProducts = drawingByProducts(this.byCategoryId)
    for (const [, entries] of renamed)
      for (const entry of entries) this.text.put(this.documentOf(entry))
    for (const view of this.memberViews.values()) view.categories = categories
    this.forgetInEveryView()
  }

  setSynonyms(groups: string[][]): void {
    this.text.setSynonyms(groups)
    this.forgetInEveryView()
  }

  /** Products of the same name that share a category: the same thing under other brands. */
  namesakes(entry: Entry): Entry[] {
    const name = entry.card.name.toLowerCase()
    return this.titled(name).filter(
      (other) =>
        other !== entry &&
        other.card.name.toLowerCase() === name &&
        other.record.categoryIds.some((id) => entry.record.categoryIds.includes(id)),
    )
  }

  /** Ever wider groups of products like this one. Each is worked out only if it is reached. */
  *circlesAround(entry: Entry, category: TreeCategory | undefined): Generator<Entry[]> {
    yield this.namesakes(entry)
    for (const ids of this.text.sameThings(entry.record.id))
      yield ids.flatMap((id) => this.byId.get(id) ?? [])
    if (category) yield this.within(category)
  }

  shelf(idOrSlug: string): Shelf | null {
    return findShelf(idOrSlug, this.categories, () => this.cuisines())
  }

  /** The top of the menu. */
  listedCategories(): TreeCategory[] {
    return this.categories.listed().filter((category) => this.isStocked(category))
  }

  /** Asked for the links of every page, so it sorts nothing and stops at the first product. */
  hasProducts({ slug, category, holds }: Shelf): boolean {
    if (category) return this.isStocked(category)
    let known = this.stockedShelves.get(slug)
    if (!known) {
      known = { holds, found: false }
      for (const entry of this.byId.values()) if ((known.found = holds(entry))) break
      this.stockedShelves.set(slug, known)
    }
    return known.found
  }

  /** A shelf's products that match the words, in order. */
  select(shelf: Shelf, sort: Sort, words = ""): Selection {
    return this.listings.select(shelf, sort, words)
  }

  /** The same, filtered and counted. Every page of a listing shares one. */
  filter(shelf: Shelf, query: ListingQuery): Filtered {
    return this.listings.filter(shelf, query)
  }

  /** Whether the words are the name of a grocery thing, on sale or not. */
  namesThing(words: string): boolean {
    return this.text.namesThing(words)
  }

  private held({ category, holds }: Shelf): Entry[] {
    return category ? this.within(category) : this.all().filter(holds)
  }

  private search(shelf: Shelf, words: string): Selection {
    return findEntries(
      {
        all: () => this.held(shelf),
        get: (id) => {
          const entry = this.byId.get(id)
          return entry && shelf.holds(entry) ? entry : undefined
        },
        withCode: (code) => {
          const found = this.byCode.get(codeKey(code))
          return found && shelf.holds(found.entry) ? found : undefined
        },
        search: (text) => this.text.search(text),
      },
      words,
    )
  }

  private documentOf({ card, record, cuisine, packs }: Entry): TextDocument {
    const categories = record.categoryIds.flatMap((id) => this.categories.get(id) ?? [])
    const codes = record.variants.flatMap(({ sku, barcode }) => [sku, barcode])
    return {
      id: record.id,
      name: card.name,
      nativeName: card.nativeName ?? undefined,
      language: card.nativeLanguage ?? undefined,
      brand: card.brands.join(" "),
      categories: categories.map(({ path }) => path.map(({ name }) => name)),
      isFood: record.label !== null,
      keywords: [
        ...categories.map(({ name }) => name),
        cuisine,
        ...record.tags.map(({ value }) => value),
        ...packs.map(({ size }) => size),
        ...codes,
      ].filter((keyword) => keyword !== null),
      description: record.description,
    }
  }

  private reachOf(before: Entry, after: Entry): Reach {
    if (differsOnlyBySales(before, after)) return "sale"
    const wordingOf = (entry: Entry): unknown[] => [this.documentOf(entry), entry.packs.length]
    return isDeepStrictEqual(wordingOf(before), wordingOf(after)) ? "listing" : "wording"
  }

  private apply(change: EntryChange): void {
    const { id, before, after } = change
    const cuisines = this.cuisines()
    if (after) this.list(after)
    else this.unlist(id)
    // A cuisine's shelf gathers its spellings, so one more or fewer can change what it holds.
    if (before?.cuisine !== after?.cuisine && !isDeepStrictEqual(cuisines, this.cuisines()))
      return this.forget()
    this.listings.note(change)
    for (const [slug, { holds }] of this.stockedShelves)
      if (Boolean(before && holds(before)) !== Boolean(after && holds(after)))
        this.stockedShelves.delete(slug)
  }

  /** The views themselves stay, since a member's cart would wait while one was made again. */
  private forgetInEveryView(): void {
    for (const index of [this, ...this.memberViews.values()]) index.forget()
  }

  private forget(): void {
    this.listings.forget()
    this.stockedShelves.clear()
  }
}
