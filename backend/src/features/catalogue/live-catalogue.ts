import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { listPublishedIds, readProducts } from "#medusa/tables/products-on-sale"
import { describeError } from "#platform/describe-error"
import type { ShopState } from "../settings/shop-state"
import { readShopState } from "../settings/shop-state"
import { readLibrary } from "../videos/library"
import { readViews } from "../videos/read-videos"
import type { Library } from "../videos/rules/library"
import type { Changes } from "./change-feed"
import { ChangeFeed, trimChangeLog } from "./change-feed"
import { CatalogueIndex } from "./rules/catalogue-index"
import { CategoryTree } from "./rules/category-tree"
import { toEntry } from "./rules/entry"

export const LIVE_CATALOGUE = "liveCatalogue"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [LIVE_CATALOGUE]: LiveCatalogue
  }
}

const POLL_MS = 500
// Small enough that shoppers' requests get a turn between batches.
const BATCH = 250

/** Keeps this process's search index, and its copy of the shop's settings, in step with the database. */
export class LiveCatalogue {
  readonly index = new CatalogueIndex()
  /** False while the database cannot be read, when the index may be out of date. */
  healthy = true
  private readonly feed: ChangeFeed
  private queue: Promise<void> = Promise.resolve()
  private waiting: Promise<void> | null = null
  private readonly timers: NodeJS.Timeout[] = []
  private sweeping = false

  private constructor(
    private readonly container: MedusaContainer,
    public shop: ShopState,
    public library: Library,
  ) {
    this.feed = new ChangeFeed(container)
    this.index.setCategories(new CategoryTree(shop.categories))
    this.index.setSynonyms(shop.settings.synonyms)
  }

  static async start(container: MedusaContainer, sweepMs: number): Promise<LiveCatalogue> {
    const catalogue = new LiveCatalogue(
      container,
      await readShopState(container),
      await readLibrary(container),
    )
    await catalogue.catchUp()
    catalogue.timers.push(
      setInterval(() => void catalogue.poll(), POLL_MS),
      setInterval(() => void catalogue.sweep(), sweepMs),
    )
    return catalogue
  }

  async stop(): Promise<void> {
    this.timers.forEach(clearInterval)
    await this.queue
  }

  /** Resolves once the index holds everything committed before the call. Callers share a read. */
  catchUp(): Promise<void> {
    return (this.waiting ??= this.inTurn(() => {
      this.waiting = null
      return this.feed.drain((changes) => this.apply(changes))
    }))
  }

  /** One job at a time, so that an older read can never overwrite a newer one. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(job)
    this.queue = turn.catch(() => undefined)
    return turn
  }

  private async poll(): Promise<void> {
    try {
      await this.catchUp()
      this.healthy = true
    } catch (error) {
      if (this.healthy) this.report("follow the catalogue", error)
      this.healthy = false
    }
  }

  /** Reads everything again, which makes good any write that escaped the log and ages "New" badges. */
  private async sweep(): Promise<void> {
    if (this.sweeping) return
    this.sweeping = true
    try {
      await this.inTurn(() => this.refreshShop())
      await this.inTurn(() => this.refreshLibrary())
      for (const batch of batches(await this.everyId())) {
        await this.inTurn(() => this.refreshProducts(batch))
      }
      await trimChangeLog(this.container)
    } catch (error) {
      this.report("sweep the catalogue", error)
    } finally {
      this.sweeping = false
    }
  }

  private async apply(changes: Changes): Promise<void> {
    if (changes.shop) await this.refreshShop()
    if (changes.library) await this.refreshLibrary()
    else if (changes.playedVideoIds.length > 0) await this.refreshViews(changes.playedVideoIds)
    const ids = changes.everything ? await this.everyId() : changes.productIds
    for (const batch of batches(ids)) await this.refreshProducts(batch)
  }

  private async refreshShop(): Promise<void> {
    const [before, shop] = [this.shop, await readShopState(this.container)]
    const changed = (key: keyof ShopState): boolean => !isDeepStrictEqual(before[key], shop[key])
    this.shop = shop
    if (changed("settings")) this.index.setSynonyms(shop.settings.synonyms)
    if (changed("categories")) this.index.setCategories(new CategoryTree(shop.categories))
    // A new category changes nothing until a product joins it, which the log reports.
    const relabelled =
      Object.entries(before.aisles).some(([id, aisle]) => shop.aisles[id] !== aisle) ||
      before.settings.labels.required !== shop.settings.labels.required
    if (changed("vat") || changed("multiBuys") || relabelled) {
      for (const batch of batches(await this.everyId())) await this.refreshProducts(batch)
    }
  }

  private async refreshLibrary(): Promise<void> {
    this.library = await readLibrary(this.container)
  }

  private async refreshViews(videoIds: string[]): Promise<void> {
    for (const { id, views } of await readViews(this.container, videoIds))
      this.library.setViews(id, views)
  }

  private async everyId(): Promise<string[]> {
    const indexed = this.index.all().map(({ record }) => record.id)
    return [...new Set([...(await listPublishedIds(this.container)), ...indexed])]
  }

  private async refreshProducts(ids: string[]): Promise<void> {
    const records = await readProducts(this.container, this.shop, ids)
    const onSale = new Set(records.map(({ id }) => id))
    for (const id of ids) if (!onSale.has(id)) this.index.remove(id)
    for (const record of records) {
      const entry = toEntry(record, Date.now())
      if (!isDeepStrictEqual(entry, this.index.product(record.id))) this.index.put(entry)
    }
  }

  private report(task: string, error: unknown): void {
    const logger = this.container.resolve(ContainerRegistrationKeys.LOGGER)
    logger.error(`Could not ${task}: ${describeError(error)}`)
  }
}

function* batches(ids: string[]): Generator<string[]> {
  for (let start = 0; start < ids.length; start += BATCH) yield ids.slice(start, start + BATCH)
}
