import { setTimeout } from "node:timers/promises"
import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { Shelves } from "#contracts/catalogue/guess-temperature"
import { variantOf } from "#contracts/catalogue/pack-id"
import { type Aisles, aisles } from "#features/labels"
import { prepareReadings, shopVocabulary, TextIndex } from "#features/search"
import { currentShop } from "#features/settings"
import { vatRates } from "#features/vat"
import { readCategories } from "#medusa/categories"
import { type ProductVersion, readProductVersions } from "#medusa/tables/product-versions"
import { findProductsOfPacks, listPublishedIds } from "#medusa/tables/products-on-sale"
import { catchUpOnTerms, type Changes, followSlowly, mirror } from "#platform/mirrors"
import { Backlog } from "#platform/rules/backlog"
import { lastResult } from "#platform/rules/last-result"
import { pictureRef } from "#platform/signing"
import { categoryShelves, restrictedAisles } from "./category-shelves"
import { readFormerNames } from "./former-names"
import { multiBuys } from "./multi-buys"
import { categoryParents } from "./promoted-product"
import { readProducts, withCurrentStock } from "./read-products"
import { CatalogueIndex } from "./rules/catalogue-index"
import { type CategoryRecord, CategoryTree } from "./rules/category-tree"
import { asPlaceholder, type Drawing, drawingOfProduct } from "./rules/drawings"
import { isNew, type ProductRecord, toEntry } from "./rules/entry"
import type { CategoryParents } from "./rules/promotion-rules"
import type { RestrictedAisles } from "./rules/restriction-clues"

// Small enough that shoppers' requests get a turn between batches.
const BATCH = 100
// Several times as long as a slice takes to read, which leaves the processor to shoppers.
const SWEEP_REST_MS = 150

/** Every product on sale, kept in step with the database. */
export const productIndex = new CatalogueIndex(new TextIndex(shopVocabulary))

const categories = mirror(["shop"], async (container) => {
  const stored = await readCategories(container)
  const formerNames = await readFormerNames(container)
  return stored
    .filter(({ shown }) => shown)
    .map(({ id, parentId, name, handle, description, picture, icon }): CategoryRecord => ({
      ...{ id, parentId, name, handle, description },
      formerNames: formerNames.get(id),
      picture: pictureRef(picture),
      icon: pictureRef(icon),
    }))
})

/** What the whole index was last made from. */
interface Basis {
  categories: CategoryRecord[]
  synonyms: string[][]
  aisles: Aisles
  restricted: RestrictedAisles
  shelves: Shelves
  parents: CategoryParents
  drawings: Record<string, Drawing | undefined>
  terms: unknown[]
}

const BY_CATEGORY = ["aisles", "restricted", "shelves", "parents", "drawings"] as const

type Part = "stock" | "whole"

let basis: Basis | undefined
let backlog: Backlog<Part>
/** As the last sweep found them, by product id. */
let versions: Map<string, ProductVersion>

function withPlaceholder(record: ProductRecord): ProductRecord {
  if (record.picture) return record
  const shelves = record.categoryIds.map((id) => productIndex.categories.get(id)?.drawing)
  const drawing = drawingOfProduct(record.title, shelves.find(Boolean))
  return drawing ? { placeholder: asPlaceholder(drawing), ...record } : record
}

async function reread(container: MedusaContainer, changed: Map<string, Set<Part>>): Promise<void> {
  const whole = [...changed].flatMap(([id, parts]) => (parts.has("whole") ? id : []))
  const held = [...changed].flatMap(([id, parts]) =>
    parts.has("whole") ? [] : (productIndex.product(id)?.record ?? []),
  )
  const [read, restocked] = await Promise.all([
    readProducts(container, whole),
    withCurrentStock(container, held),
  ])
  const entries = [...read.map(withPlaceholder), ...restocked].map((record) =>
    toEntry(record, Date.now()),
  )
  await prepareReadings(
    entries
      .slice(0, read.length)
      .flatMap(({ card: { name, nativeName, nativeLanguage } }) =>
        [name, nativeName ?? ""].map((name) => ({ name, language: nativeLanguage ?? undefined })),
      ),
  )
  const onSale = new Set(read.map(({ id }) => id))
  for (const id of whole) if (!onSale.has(id)) productIndex.remove(id)
  for (const entry of entries)
    if (!isDeepStrictEqual(entry, productIndex.product(entry.record.id))) productIndex.put(entry)
}

/** Hidden categories have none, and are listed so that showing one counts as a change. */
const drawingsOf = lastResult((tree: CategoryTree, parents: CategoryParents) =>
  Object.fromEntries(Object.keys(parents).map((id) => [id, tree.get(id)?.drawing])),
)

/** Takes in the shop's settings and categories. True if every product must be read again. */
function takeBasis(): boolean {
  const { synonyms, labels, dates, weighed } = currentShop().settings
  const was = basis
  if (!isDeepStrictEqual(was?.categories, categories()))
    productIndex.setCategories(new CategoryTree(categories()))
  const now: Basis = {
    categories: categories(),
    synonyms,
    aisles: aisles(),
    restricted: restrictedAisles(),
    shelves: categoryShelves(),
    parents: categoryParents(),
    drawings: drawingsOf(productIndex.categories, categoryParents()),
    terms: [vatRates(), multiBuys(), labels.required, dates, weighed],
  }
  basis = now
  const changed = (part: keyof Basis): boolean => !isDeepStrictEqual(was?.[part], now[part])
  if (changed("synonyms")) productIndex.setSynonyms(synonyms)
  // A new category changes nothing until a product joins it, which the log reports.
  const altered = (part: (typeof BY_CATEGORY)[number]): boolean =>
    was?.[part] !== now[part] &&
    Object.entries(was?.[part] ?? {}).some(([id, value]) => now[part][id] !== value)
  return changed("terms") || BY_CATEGORY.some(altered)
}

async function readVersions(
  container: MedusaContainer,
  rest?: () => Promise<void>,
): Promise<Map<string, ProductVersion>> {
  const read = new Map<string, ProductVersion>()
  for await (const slice of readProductVersions(container)) {
    for (const version of slice) read.set(version.id, version)
    await rest?.()
  }
  return read
}

/** Stays true if listing the products fails, so that the next try still reads them all. */
let isAllStale = false

async function note(container: MedusaContainer, changes: Changes): Promise<void> {
  backlog ??= new Backlog((changed) => reread(container, changed), BATCH)
  versions ??= await readVersions(container)
  if (takeBasis() || changes.has("everything")) isAllStale = true
  if (isAllStale) {
    const published = await listPublishedIds(container)
    backlog.add([...published, ...productIndex.all().map(({ record }) => record.id)], "whole")
    isAllStale = false
  }
  backlog.add(changes.get("product") ?? [], "whole")
  backlog.add(changes.get("stock") ?? [], "stock")
}

followSlowly({ note, work: () => backlog.clearAll() })

/**
 * Reads again those of these packs that have changes waiting, and nothing else. It follows
 * `catchUpOnTerms`, which learns of them. False if the index was right already.
 */
export async function freshenPacks(
  container: MedusaContainer,
  packIds: string[],
): Promise<boolean> {
  if (backlog.isEmpty()) return false
  const variantIds = packIds.map(variantOf)
  const known = variantIds.flatMap((id) => productIndex.pack(id)?.entry.record.id ?? [])
  const unknown = variantIds.filter((id) => !productIndex.pack(id))
  if (unknown.length === 0 && !known.some((id) => backlog.has(id))) return false
  await backlog.clear([...known, ...(await findProductsOfPacks(container, unknown))])
  return true
}

/** Resolves once the shop's terms, and these packs, hold everything committed before the call. */
export async function catchUpOnPacks(container: MedusaContainer, packIds: string[]): Promise<void> {
  await catchUpOnTerms()
  await freshenPacks(container, packIds)
}

/** Makes good any write that escaped the log, and ages "New" badges. */
export async function sweepProducts(
  container: MedusaContainer,
  signal: AbortSignal,
): Promise<void> {
  await note(container, new Map())
  const rest = (): Promise<void> => setTimeout(SWEEP_REST_MS, undefined, { signal })
  const [now, was] = [await readVersions(container, rest), versions]
  for (const { id, stock, rest } of now.values()) {
    const last = was.get(id)
    if (last?.rest !== rest) backlog.add([id], "whole")
    else if (last.stock !== stock) backlog.add([id], "stock")
  }
  versions = now
  const time = Date.now()
  for (const { card, arrivedAt } of productIndex.all()) {
    if (!now.has(card.id)) backlog.add([card.id], "whole")
    else if (card.isNew !== isNew(arrivedAt, time)) backlog.add([card.id], "stock")
  }
  await backlog.clearAll()
}
