import type { MedusaContainer } from "@medusajs/framework/types"
import { DRAINED_WEIGHT_KEY } from "#contracts/catalogue/drained-weight"
import type { Paged, PageSearch } from "#contracts/common/paging"
import type { ShopIds } from "#contracts/settings/stored"
import { sql, sqlPage } from "#platform/sql"
import type { StoredPrice } from "../rules/prices"
import { unitsForSale } from "./off-sale"
import { type Keywords, KEYWORDS } from "./product-labels"

/** Of the variant `v`. */
export const PRICES = `
  select coalesce(json_agg(json_build_object(
    'id', price.id, 'currency_code', currency_code, 'amount', amount,
    'min_quantity', min_quantity, 'max_quantity', max_quantity,
    'rules', (
      select coalesce(json_object_agg(attribute, value), '{}') from price_rule
      where price_id = price.id and deleted_at is null)
  ) order by rules_count desc, price.id), '[]')
  from product_variant_price_set link join price on price.price_set_id = link.price_set_id
  where link.variant_id = v.id and link.deleted_at is null
    and price.deleted_at is null and price.price_list_id is null`

/** Of the variant `v`, as text. */
export const DRAINED_WEIGHT = `v.metadata ->> '${DRAINED_WEIGHT_KEY}'`

// A kit has several items, or several of one, so no single figure sets its stock.
const stock = (): string => `
  select json_build_object(
    'itemId', min(part.inventory_item_id),
    'available', coalesce(floor(min(${unitsForSale()}) filter (where level.id is not null)), 0),
    'version', coalesce(max((select max(id) from stock_movement where item_id = part.inventory_item_id)), 0))
  from product_variant_inventory_item part
  left join inventory_level level on level.inventory_item_id = part.inventory_item_id
    and level.location_id = :location and level.deleted_at is null
  where part.variant_id = v.id and part.deleted_at is null
    and v.manage_inventory and not v.allow_backorder
  having sum(part.required_quantity) = 1`

const products = (): string => `
  select p.id, p.handle, p.title, p.subtitle, p.description, p.status, p.thumbnail,
    p.is_giftcard as "isGiftCard", p.type_id as "typeId", coalesce(p.metadata, '{}') as metadata,
    ${KEYWORDS} as keywords,
    (
      select coalesce(json_agg(json_build_object('id', id, 'url', url) order by rank), '[]')
      from image where product_id = p.id and deleted_at is null
    ) as images,
    (
      select coalesce(json_agg(json_build_object('id', c.id, 'name', c.name)
        order by length(c.mpath) desc, c.id), '[]')
      from product_category_product link join product_category c on c.id = link.product_category_id
      where link.product_id = p.id and c.deleted_at is null
    ) as categories,
    coalesce((
      select bool_or(sales_channel_id = :channel) from product_sales_channel
      where product_id = p.id and deleted_at is null
    ), true) as "inChannel",
    exists (
      select from product_shipping_profile where product_id = p.id and deleted_at is null
    ) as "hasShippingProfile",
    (
      select coalesce(json_agg(json_build_object(
        'id', v.id, 'title', v.title, 'drainedWeight', ${DRAINED_WEIGHT},
        'prices', (${PRICES}), 'stock', (${stock()})
      ) order by v.variant_rank, v.id), '[]')
      from product_variant v where v.product_id = p.id and v.deleted_at is null
    ) as variants
  from product p where p.id = any(:productIds) and p.deleted_at is null
  order by p.created_at desc, p.id`

const MATCHING = `from product where deleted_at is null
  and strpos(lower(concat_ws(' ', title, subtitle)), lower(:q)) > 0`

export interface StoredVariant {
  id: string
  title: string
  drainedWeight: string | null
  /** Outside price lists, the most specific first. */
  prices: StoredPrice[]
  /** `available` is what is left to sell, and `version` the id of the last movement. */
  stock: { itemId: string; available: number; version: number } | null
}

/** Any product as Medusa holds it, on sale or not. */
export interface StoredProduct {
  id: string
  handle: string
  title: string
  subtitle: string | null
  description: string | null
  status: string
  thumbnail: string | null
  isGiftCard: boolean
  typeId: string | null
  metadata: Record<string, unknown>
  images: { id: string; url: string }[]
  /** The deepest first. */
  categories: { id: string; name: string }[]
  inChannel: boolean
  hasShippingProfile: boolean
  keywords: Keywords
  variants: StoredVariant[]
}

export function readStoredProducts(
  container: MedusaContainer,
  ids: ShopIds,
  productIds: string[],
): Promise<StoredProduct[]> {
  return sql(container, products(), {
    productIds,
    channel: ids.salesChannelId,
    location: ids.stockLocationId,
  })
}

/** Newest first. */
export function searchProductIds(
  container: MedusaContainer,
  page: PageSearch,
): Promise<Paged<{ id: string }>> {
  return sqlPage(container, `select id ${MATCHING} order by created_at desc, id`, page)
}
