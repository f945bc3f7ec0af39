import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import type { Changes, ChangeSource } from "#platform/mirrors"
import { sql } from "#platform/sql"
import { LONGEST_MARGIN } from "./off-sale"

interface Position {
  /** Which transactions had ended when the log was last read. */
  snapshot: string
  time: Date
  /** In London. */
  day: string
}

/** By kind, as the triggers name them. */
type Keys = Partial<Record<string, string[]>>

// The upper bound keeps out rows that a restore has brought from another cluster.
const READ_LOG = `
  select kind, key from catalogue_change
    where transaction_id >= pg_snapshot_xmax(:snapshot) and transaction_id < pg_snapshot_xmax(pg_current_snapshot())
      or transaction_id = any(array(select pg_snapshot_xip(:snapshot)))`

// Sales and campaigns start and end without any write, and batches leave sale, so their dates are read with the log.
const READ_TIMES = `
  select 'price_list', id from price_list
    where starts_at between :since and now() or ends_at between :since and now()
  union all
  select 'shop', id from promotion_campaign
    where starts_at between :since and now() or ends_at between :since and now()`

const READ_DAYS = `
  select 'inventory_item', item_id from stock_batch
    where quantity <> 0 and day >= least(:lastDay, :today)
      and day <= to_char(cast(greatest(:lastDay, :today) as date) + ${LONGEST_MARGIN}, 'YYYY-MM-DD')`

const NOW = "pg_current_snapshot()::text as snapshot, now() as time"

function readChanges(isNewDay: boolean): string {
  const sources = [READ_LOG, READ_TIMES, ...(isNewDay ? [READ_DAYS] : [])]
  return `
    select ${NOW}, (
      select json_object_agg(kind, keys) from (
        select kind, array_remove(array_agg(distinct key), null) as keys
        from (${sources.join(" union all ")}) change group by kind
      ) kinds
    ) as keys`
}

// A link or price that is deleted is logged itself.
const FIND_PRODUCTS = `
  with price_sets as (
    select unnest(cast(:price_set as text[])) as id
    union select price_set_id from price where price_list_id = any(:price_list) and deleted_at is null
    union select price_set_id from price where id = any(:price)
  ), variants as (
    select unnest(cast(:variant as text[])) as id
    union select variant_id from product_variant_price_set
      where price_set_id = any(array(select id from price_sets)) and deleted_at is null
  )
  select product_id as id from product_variant where id = any(array(select id from variants))
  union select product_id from product_tags where product_tag_id = any(:tag)`

const FIND_STOCKED = `
  select product_id as id from product_variant_inventory_item part join product_variant v on v.id = variant_id
  where inventory_item_id = any(:inventory_item) and part.deleted_at is null`

const DIRECT = [
  "everything",
  "shop",
  "price",
  "price_list",
  "library",
  "redirects",
  "views",
  "community",
] as const

/**
 * Follows the `catalogue_change` log. Rows become visible in commit order, not in id order, so the
 * position is a snapshot. Each transaction's rows are read once, however long it or any other stays open.
 */
export class ChangeFeed implements ChangeSource {
  private position: Position | null = null

  constructor(private readonly container: MedusaContainer) {}

  /** Moves on only once `apply` has succeeded. The first call reports that everything changed. */
  async drain(apply: (changes: Changes) => Promise<void>): Promise<void> {
    const { position } = this
    const { day } = londonClock(new Date())
    type Page = Omit<Position, "day"> & { keys: Keys | null }
    const [page] = await (position
      ? sql<Page>(this.container, readChanges(day !== position.day), {
          snapshot: position.snapshot,
          since: position.time,
          lastDay: position.day,
          today: day,
        })
      : sql<Page>(this.container, `select ${NOW}, '{"everything": []}'::json as keys`))
    if (!page) throw new Error("The catalogue's change log gave no reply")
    if (page.keys) await apply(await this.interpret(page.keys))
    this.position = { snapshot: page.snapshot, time: page.time, day }
  }

  private async interpret(keys: Keys): Promise<Changes> {
    const [edited, restocked] = await Promise.all([
      this.find(FIND_PRODUCTS, keys, ["variant", "price_set", "price", "price_list", "tag"]),
      this.find(FIND_STOCKED, keys, ["inventory_item"]),
    ])
    const changes: Changes = new Map(
      DIRECT.flatMap((kind) => (keys[kind] ? [[kind, keys[kind]]] : [])),
    )
    if (keys.price_set) changes.set("price", keys.price ?? [])
    return changes
      .set("product", edited.concat(keys.product ?? []))
      .set("stock", restocked.concat(keys.stock ?? []))
  }

  private async find(products: string, keys: Keys, kinds: string[]): Promise<string[]> {
    if (!kinds.some((kind) => keys[kind])) return []
    const bindings = Object.fromEntries(kinds.map((kind) => [kind, keys[kind] ?? []]))
    return (await sql<{ id: string }>(this.container, products, bindings)).map(({ id }) => id)
  }
}

/** Rows this old have been read by every running process, or made good by its sweep. */
export async function trimChangeLog(container: MedusaContainer): Promise<void> {
  await sql(container, "delete from catalogue_change where created_at < now() - interval '1 hour'")
}
