import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import { FORMER_HANDLES } from "./product-names"
import { type Keywords, KEYWORDS } from "./product-labels"
import { DRAINED_WEIGHT } from "./stored-products"

export interface PackRow {
  id: string
  title: string
  sku: string | null
  barcode: string | null
  priceSetId: string
  stock: number | null
  drainedWeight: string | null
  weightGrams: number | null
  boxCm: (number | null)[]
}

export interface ProductOnSale {
  id: string
  handle: string
  formerHandles: string[]
  title: string
  subtitle: string | null
  description: string
  metadata: Record<string, unknown>
  categoryIds: string[]
  tags: { id: string; value: string }[]
  typeId: string | null
  collectionId: string | null
  shippingProfileId: string | null
  discountable: boolean
  createdAt: number
  updatedAt: number
  unitsSold: number
  keywords: Keywords
  /** Of its pictures, the main one first. */
  addresses: (string | null)[]
  variants: PackRow[]
}

const STOCK = `
  case when not v.manage_inventory or v.allow_backorder then null else coalesce((
    select greatest(0, min(floor(coalesce((
      select sum(level.stocked_quantity - level.reserved_quantity) from inventory_level level
      where level.inventory_item_id = part.inventory_item_id and level.deleted_at is null
        and level.location_id in (
          select stock_location_id from sales_channel_stock_location
          where sales_channel_id = :channel and deleted_at is null)
    ), 0) / greatest(part.required_quantity, 1))))
    from product_variant_inventory_item part where part.variant_id = v.id and part.deleted_at is null
  ), 0) end`

const PRODUCTS = `
  select p.id, p.handle, p.title, p.subtitle, coalesce(p.description, '') as description,
    coalesce(p.metadata, '{}') as metadata, p.type_id as "typeId", p.collection_id as "collectionId",
    p.discountable, ${KEYWORDS} as keywords, ${FORMER_HANDLES} as "formerHandles",
    (extract(epoch from p.created_at) * 1000)::float8 as "createdAt",
    (extract(epoch from p.updated_at) * 1000)::float8 as "updatedAt",
    p.thumbnail || array(
      select url from image where product_id = p.id and deleted_at is null order by rank
    ) as addresses,
    array(
      select product_category_id from product_category_product where product_id = p.id order by 1
    ) as "categoryIds",
    coalesce((
      select json_agg(json_build_object('id', tag.id, 'value', tag.value) order by tag.id)
      from product_tags link join product_tag tag on tag.id = link.product_tag_id
      where link.product_id = p.id and tag.deleted_at is null
    ), '[]') as tags,
    (
      select shipping_profile_id from product_shipping_profile
      where product_id = p.id and deleted_at is null limit 1
    ) as "shippingProfileId",
    coalesce((select units from units_sold where product_id = p.id), 0)::float8 as "unitsSold",
    coalesce((
      select json_agg(json_build_object(
        'id', v.id, 'title', v.title, 'sku', v.sku, 'barcode', coalesce(v.barcode, v.ean, v.upc),
        'priceSetId', link.price_set_id, 'stock', ${STOCK}, 'drainedWeight', ${DRAINED_WEIGHT},
        'weightGrams', coalesce(v.weight::float8, p.weight::float8),
        'boxCm', json_build_array(
          coalesce(v.length::float8, p.length::float8), coalesce(v.width::float8, p.width::float8),
          coalesce(v.height::float8, p.height::float8))
      ) order by v.variant_rank, v.id)
      from product_variant v
      join product_variant_price_set link on link.variant_id = v.id and link.deleted_at is null
      where v.product_id = p.id and v.deleted_at is null
    ), '[]') as variants
  from product p
  where p.id = any(:ids) and p.deleted_at is null and p.status = 'published' and not p.is_giftcard
    and coalesce((
      select bool_or(sales_channel_id = :channel) from product_sales_channel
      where product_id = p.id and deleted_at is null
    ), true)`

export async function listPublishedIds(
  container: MedusaContainer,
  part?: { after: string; limit: number },
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select id from product where deleted_at is null and status = 'published' and id > :after
     order by id limit :limit`,
    part ?? { after: "", limit: null },
  )
  return rows.map(({ id }) => id)
}

/** Those of the products that are published and in the channel. */
export function readProductsOnSale(
  container: MedusaContainer,
  ids: string[],
  channel: string,
): Promise<ProductOnSale[]> {
  return sql(container, PRODUCTS, { ids, channel })
}

/** By variant, with the units sold of its whole product. */
export function readStock(
  container: MedusaContainer,
  variantIds: string[],
  channel: string,
): Promise<{ id: string; stock: number | null; unitsSold: number }[]> {
  return sql(
    container,
    `select v.id, (${STOCK})::float8 as stock,
       coalesce((select units from units_sold where product_id = v.product_id), 0)::float8 as "unitsSold"
     from product_variant v where v.id = any(:variantIds)`,
    { variantIds, channel },
  )
}

export async function findProductsOfPacks(
  container: MedusaContainer,
  variantIds: string[],
): Promise<string[]> {
  if (variantIds.length === 0) return []
  const rows = await sql<{ id: string }>(
    container,
    "select product_id as id from product_variant where id = any(:variantIds)",
    { variantIds },
  )
  return rows.map(({ id }) => id)
}
