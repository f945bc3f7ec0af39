import { nameKey } from "#contracts/catalogue/naming"
import { isCold } from "#contracts/catalogue/temperature"
import type { Pack } from "#contracts/catalogue/product"
import { codeKey } from "./asked-packs"
import type { TreeCategory } from "./category-tree"
import { type Entry, everyPack, type VariantRecord } from "./entry"
import { oldAddressKeys } from "./old-addresses"

export interface PackEntry {
  entry: Entry
  pack: Pack
  variant: VariantRecord
}

function codeKeysOf({ sku, barcode }: VariantRecord): string[] {
  return [sku, barcode].map((code) => codeKey(code ?? "")).filter(Boolean)
}

/** Finds a product or pack by its id, address, code, name or category. */
export class EntryLookups {
  protected readonly byId = new Map<string, Entry>()
  private readonly bySlug = new Map<string, Entry>()
  private readonly byFormerHandle = new Map<string, Entry>()
  private readonly byOldAddress = new Map<string, Entry>()
  private readonly byPackId = new Map<string, PackEntry>()
  protected readonly byCode = new Map<string, PackEntry>()
  private readonly byTitle = new Map<string, Entry[]>()
  protected readonly byCategoryId = new Map<string, Set<Entry>>()
  private readonly clearing = new Set<Entry>()
  private readonly cold = new Set<Entry>()
  private readonly countByCuisine = new Map<string, number>()
  private cuisineNames: string[] | null = null

  all(): Entry[] {
    return [...this.byId.values()]
  }

  product(idOrSlug: string): Entry | undefined {
    return (
      this.byId.get(idOrSlug) ??
      this.bySlug.get(idOrSlug) ??
      this.byFormerHandle.get(idOrSlug) ??
      this.byOldAddress.get(idOrSlug.toLowerCase())
    )
  }

  /** Whatever a text may call it by. */
  namesOf(entry: Entry): string[] {
    const { id, handle, formerHandles, metadata } = entry.record
    const names = [id, handle, ...formerHandles, ...oldAddressKeys(metadata)]
    return names.filter((name) => this.product(name)?.record.id === id)
  }

  pack(packId: string): PackEntry | undefined {
    return this.byPackId.get(packId)
  }

  /** In any letter case, but otherwise exactly: A-1-2 is not A-12, nor is a barcode a SKU. */
  packWithSku(sku: string): PackEntry | undefined {
    const found = this.byCode.get(codeKey(sku))
    return found?.variant.sku?.toLowerCase() === sku.toLowerCase() ? found : undefined
  }

  titled(title: string): Entry[] {
    return this.byTitle.get(nameKey(title)) ?? []
  }

  cuisines(): string[] {
    return (this.cuisineNames ??= [...this.countByCuisine.keys()].sort())
  }

  hasColdGoods(): boolean {
    return this.cold.size > 0
  }

  hasClearance(): boolean {
    return this.clearing.size > 0
  }

  /** Whether it, or any category beneath it, has a product on sale. One that has sold out counts. */
  isStocked({ id, children }: TreeCategory): boolean {
    return (
      Boolean(this.byCategoryId.get(id)?.size) || children.some((child) => this.isStocked(child))
    )
  }

  /** So that a category costs what it holds, and not what the whole shop does. */
  protected within(category: TreeCategory): Entry[] {
    const found = new Set<Entry>()
    const gather = ({ id, children }: TreeCategory): void => {
      for (const entry of this.byCategoryId.get(id) ?? []) found.add(entry)
      children.forEach(gather)
    }
    gather(category)
    return [...found]
  }

  protected list(entry: Entry): void {
    this.unlist(entry.record.id)
    this.byId.set(entry.record.id, entry)
    this.bySlug.set(entry.card.slug, entry)
    for (const handle of entry.record.formerHandles) this.byFormerHandle.set(handle, entry)
    for (const key of oldAddressKeys(entry.record.metadata)) this.byOldAddress.set(key, entry)
    const title = nameKey(entry.record.title)
    if (!this.byTitle.get(title)?.push(entry)) this.byTitle.set(title, [entry])
    for (const id of entry.record.categoryIds)
      this.byCategoryId.set(id, (this.byCategoryId.get(id) ?? new Set<Entry>()).add(entry))
    entry.record.variants.forEach((variant, position) => {
      const pack = entry.packs[position]
      if (!pack) return
      const packEntry = { entry, pack, variant }
      this.byPackId.set(pack.id, packEntry)
      for (const key of codeKeysOf(variant)) this.byCode.set(key, packEntry)
    })
    for (const reduced of entry.clearance) this.byPackId.set(reduced.pack.id, { entry, ...reduced })
    if (entry.clearance.length > 0) this.clearing.add(entry)
    if (isCold(entry.card)) this.cold.add(entry)
    this.countCuisine(entry, 1)
  }

  protected unlist(productId: string): void {
    const entry = this.byId.get(productId)
    if (!entry) return
    this.byId.delete(productId)
    // Another product may have taken over the slug already.
    if (this.bySlug.get(entry.card.slug) === entry) this.bySlug.delete(entry.card.slug)
    for (const handle of entry.record.formerHandles) {
      if (this.byFormerHandle.get(handle) === entry) this.byFormerHandle.delete(handle)
    }
    for (const key of oldAddressKeys(entry.record.metadata)) {
      if (this.byOldAddress.get(key) === entry) this.byOldAddress.delete(key)
    }
    const title = nameKey(entry.record.title)
    const namesakes = this.byTitle.get(title)?.filter((other) => other !== entry) ?? []
    if (namesakes.length > 0) this.byTitle.set(title, namesakes)
    else this.byTitle.delete(title)
    for (const id of entry.record.categoryIds) this.byCategoryId.get(id)?.delete(entry)
    for (const { id } of everyPack(entry)) this.byPackId.delete(id)
    this.clearing.delete(entry)
    this.cold.delete(entry)
    this.countCuisine(entry, -1)
    for (const key of entry.record.variants.flatMap(codeKeysOf)) {
      if (this.byCode.get(key)?.entry === entry) this.byCode.delete(key)
    }
  }

  private countCuisine({ cuisine }: Entry, step: 1 | -1): void {
    if (!cuisine) return
    const before = this.countByCuisine.get(cuisine) ?? 0
    if (before + step > 0) this.countByCuisine.set(cuisine, before + step)
    else this.countByCuisine.delete(cuisine)
    if (before === 0 || before + step === 0) this.cuisineNames = null
  }
}
