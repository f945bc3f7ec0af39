import type { MedusaContainer } from "@medusajs/framework/types"
import { readFacts } from "#contracts/catalogue/facts"
import { metadataList } from "#contracts/catalogue/metadata"
import { stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import type { Paged } from "#contracts/common/paging"
import { LOW_STOCK_BELOW, type StockRow } from "#contracts/stock/stock-row"
import { eachWord, sqlWithoutJit } from "#platform/sql"
import { unitsForSale, unitsOffSale } from "./off-sale"
import { SUPPLYING } from "./stock-levels"

// A barcode is one number however many zeros lead it.
const PACKS = `
  select v.id as "variantId", p.id as "productId", p.title as "productName", v.title as size, v.sku,
    coalesce(v.barcode, v.ean, v.upc) as barcode, p.metadata -> 'brands' as brands, v.variant_rank, v.manage_inventory,
    p.metadata -> 'sold_by' as sold_by, v.updated_at, coalesce(d.supplier, '') as supplier, d.cost_pence as "costPence", coalesce(d.shelf, '') as shelf,
    case when v.metadata ->> 'reorder_level' ~ '^[0-9]{1,9}$'
      then (v.metadata ->> 'reorder_level')::int end as "reorderLevel"
  from product_variant v join product p on p.id = v.product_id and p.deleted_at is null
  left join pack_detail d on d.pack_id = v.id
  where v.deleted_at is null and (:variantId = '' or v.id = :variantId)
    and (not :toCount or v.id in (
      select variant_id from product_variant_inventory_item join count_request on item_id = inventory_item_id
      where product_variant_inventory_item.deleted_at is null))
    and (:q = '' or v.id = (select pack_id from extra_barcode where key = ltrim(:q, '0'))
      or nullif(ltrim(:q, '0'), '') in (ltrim(v.barcode, '0'), ltrim(v.ean, '0'), ltrim(v.upc, '0')) or lower(concat_ws(' ',
      p.title, v.title, p.subtitle, v.sku, v.barcode, v.ean, v.upc, p.metadata ->> 'brands', d.supplier, d.shelf
    )) like all (cast(:words as text[])))`

/** Stock is counted as the storefront counts it: at the locations that supply the shop. */
function withStock(packs: string): string {
  return `
    select *, coalesce(stock <= coalesce("reorderLevel", ${LOW_STOCK_BELOW - 1}), false) as low from (
      select pack.*, case when manage_inventory then coalesce(parts.stock, 0)::float end as stock,
        coalesce(parts.reserved, 0)::float as reserved, parts.item_id as "inventoryItemId",
        coalesce(parts.updated_at, pack.updated_at) as "updatedAt",
        (select count(distinct inbox)::int from stock_alert where pack_id = "variantId" and expires_at > now()) as waiting
      from ${packs} pack, lateral (
        select min(floor(coalesce(free, 0) / greatest(required_quantity, 1))) as stock,
          max(levels.updated_at) as updated_at, min(reserved) as reserved,
          case when count(*) = 1 and max(required_quantity) = 1 then min(part.inventory_item_id) end as item_id
        from product_variant_inventory_item part, lateral (
          select sum(${unitsForSale()}) as free, sum(reserved_quantity) as reserved, max(updated_at) as updated_at
          from inventory_level level where inventory_item_id = part.inventory_item_id and deleted_at is null
            and location_id = any(array${SUPPLYING})
        ) levels
        where part.variant_id = "variantId" and part.deleted_at is null
      ) parts
    ) counted`
}

function particulars(): string {
  return `jsonb_build_object(
    'category', (
      select c.name from product_category c join product_category_product link on link.product_category_id = c.id
      join product p on p.id = link.product_id where p.id = page."productId" and c.deleted_at is null
      order by c.id is distinct from p.metadata ->> 'primary_category_id', c.rank, c.id limit 1),
    'offSale', (
      select coalesce(sum(${unitsOffSale()}), 0) from inventory_level level
      where inventory_item_id = page."inventoryItemId" and deleted_at is null),
    'countCause', (select cause from count_request where item_id = page."inventoryItemId"))`
}

interface StockSearch {
  q?: string
  onlyLow?: boolean
  toCount?: boolean
  variantId?: string
  limit: number
  offset?: number
}

export async function searchStock(
  container: MedusaContainer,
  { q = "", onlyLow = false, toCount = false, variantId = "", limit, offset = 0 }: StockSearch,
): Promise<Paged<StockRow>> {
  const first = (onlyLow && "stock, waiting desc, ") || (toCount && "shelf, ") || ""
  const order = `${first}lower("productName"), variant_rank, "variantId"`
  const slice = `(select * from found order by ${order} limit :limit offset :offset)`
  // Unless it decides what is listed, stock is worked out only for the one page.
  const [page] = await sqlWithoutJit<Paged<StockRow & { brands?: unknown; sold_by?: unknown }>>(
    container,
    `with found as (${onlyLow ? `select * from (${withStock(`(${PACKS})`)}) stocked where low` : PACKS}),
       page as (${onlyLow ? slice : withStock(slice)})
     select (select count(*)::int from found) as count, coalesce((
       select jsonb_agg(to_jsonb(page) - 'variant_rank' - 'manage_inventory' - 'updated_at'
         || ${particulars()} order by ${order}) from page), '[]') as rows`,
    { q, words: eachWord(q), toCount, variantId, limit, offset },
  )
  const rows = (page?.rows ?? []).map(({ brands, sold_by, ...row }) => ({
    ...row,
    ...(readFacts({ sold_by }).soldBy && { stepGrams: stepGramsOf(row.size) ?? undefined }),
    brand: metadataList({ brands }, "brands").join(", ") || null,
  }))
  return { rows, count: page?.count ?? 0 }
}

/** The packs that need reordering, those with the fewest left first. */
export function readLowStock(container: MedusaContainer, limit: number): Promise<Paged<StockRow>> {
  return searchStock(container, { onlyLow: true, limit })
}

export async function readStock(
  container: MedusaContainer,
  variantId: string,
): Promise<StockRow | null> {
  if (!variantId) return null
  return (await searchStock(container, { variantId, limit: 1 })).rows[0] ?? null
}
