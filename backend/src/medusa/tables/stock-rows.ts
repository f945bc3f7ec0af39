import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged } from "#contracts/common/paging"
import { LOW_STOCK_BELOW, type StockRow } from "#contracts/stock/stock-row"
import { sql } from "#platform/sql"

// Stock is counted as the storefront counts it: at the locations that supply the shop.
const STOCK = `
  with levels as (
    select inventory_item_id, sum(stocked_quantity - reserved_quantity) as free,
      sum(reserved_quantity) as reserved, max(updated_at) as updated_at
    from inventory_level where deleted_at is null and location_id in (
      select stock_location_id from sales_channel_stock_location where deleted_at is null
        and sales_channel_id = (select content #>> '{value,salesChannelId}' from shop_setting where id = 'ids'))
    group by inventory_item_id
  ), parts as (
    select variant_id, min(floor(coalesce(free, 0) / greatest(required_quantity, 1))) as stock,
      max(levels.updated_at) as updated_at, min(reserved) as reserved,
      case when count(*) = 1 and max(required_quantity) = 1 then min(inventory_item_id) end as item_id
    from product_variant_inventory_item left join levels using (inventory_item_id)
    where deleted_at is null group by variant_id
  ), wanted as (
    select pack_id, count(distinct inbox)::int as waiting from stock_alert where expires_at > now() group by pack_id
  ), counted as (
    select v.id as "variantId", p.id as "productId", p.title as "productName", v.title as size, v.sku,
      p.subtitle, v.variant_rank, coalesce(wanted.waiting, 0) as waiting,
      case when v.manage_inventory then coalesce(parts.stock, 0)::float end as stock,
      coalesce(parts.reserved, 0)::float as reserved, parts.item_id as "inventoryItemId",
      case when v.metadata ->> 'reorder_level' ~ '^[0-9]{1,9}$'
        then (v.metadata ->> 'reorder_level')::int end as "reorderLevel",
      coalesce(parts.updated_at, v.updated_at) as "updatedAt"
    from product_variant v join product p on p.id = v.product_id and p.deleted_at is null
    left join wanted on wanted.pack_id = v.id
    left join parts on parts.variant_id = v.id where v.deleted_at is null
  ), stock as (
    select *, coalesce(stock <= coalesce("reorderLevel", ${LOW_STOCK_BELOW - 1}), false) as low from counted
  )`

const CATEGORY = `
  select c.name from product_category c join product_category_product link on link.product_category_id = c.id
  join product p on p.id = link.product_id where p.id = page."productId" and c.deleted_at is null
  order by c.id is distinct from p.metadata ->> 'primary_category_id', c.rank, c.id limit 1`

interface StockSearch {
  q?: string
  onlyLow?: boolean
  variantId?: string
  limit: number
  offset?: number
}

export async function searchStock(
  container: MedusaContainer,
  { q = "", onlyLow = false, variantId = "", limit, offset = 0 }: StockSearch,
): Promise<Paged<StockRow>> {
  const order = `${onlyLow ? "stock, waiting desc, " : ""}lower("productName"), variant_rank, "variantId"`
  const [page] = await sql<Paged<StockRow>>(
    container,
    `${STOCK}, found as (
       select * from stock where (low or not :onlyLow) and :variantId in ('', "variantId")
         and strpos(lower(concat_ws(' ', "productName", size, subtitle, sku)), lower(:q)) > 0
     ), page as (select * from found order by ${order} limit :limit offset :offset)
     select (select count(*)::int from found) as count, coalesce((
       select jsonb_agg(to_jsonb(page) - 'subtitle' - 'variant_rank'
         || jsonb_build_object('category', (${CATEGORY})) order by ${order}) from page), '[]') as rows`,
    { q, onlyLow, variantId, limit, offset },
  )
  return page ?? { rows: [], count: 0 }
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
