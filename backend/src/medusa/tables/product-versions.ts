import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { sql } from "#platform/sql"

/** Each changes with any write to a row that this part of the product is read from. */
export interface ProductVersion {
  id: string
  stock: number
  rest: number
}

/** PostgreSQL gives a row a new `xmin` at each write, with triggers on or off. */
function written(table: string): string {
  return `hashtext(${table}.xmin::text)`
}

const OF_PRODUCT = [
  "product_variant",
  "image",
  "product_category_product",
  "product_sales_channel",
  "product_shipping_profile",
  "product_review",
]

const VERSIONS = `
  with parts as (
    select v.product_id, part.inventory_item_id as item_id, ${written("part")} as version
    from product_variant v join product_variant_inventory_item part on part.variant_id = v.id
  ), price_sets as (
    select v.product_id, link.price_set_id, ${written("link")} as version
    from product_variant v join product_variant_price_set link on link.variant_id = v.id
  ), rest (product_id, version) as (
    ${OF_PRODUCT.map((table) => `select product_id, ${written(table)} from ${table} union all`).join(" ")}
    select product_id, version from parts
    union all select product_id, version from price_sets
    union all select product_id, ${written("price")} from price_sets join price using (price_set_id)
    union all select product_id, ${written("rule")} from price_sets join price using (price_set_id)
      join price_rule rule on rule.price_id = price.id
    union all select product_id, ${written("list")} # coalesce(${written("rule")}, 0)
      from price_sets join price using (price_set_id) join price_list list on list.id = price_list_id
      left join price_list_rule rule on rule.price_list_id = list.id
    union all select product_id, ${written("link")} # ${written("tag")}
      from product_tags link join product_tag tag on tag.id = product_tag_id
    union all select p.id, ${written("type")} from product p join product_type type on type.id = type_id
    union all select product_id, ${written("former")} from former_product_handle former
      where not exists (select from product where handle = former.handle and deleted_at is null)
    union all select product_id, ${written("recall")}
      from recall, unnest(pack_ids) as pack (id) join product_variant v on v.id = pack.id
  ), stock (product_id, version) as (
    select product_id, ${written("units_sold")} from units_sold
    union all select product_id, ${written("level")} from parts join inventory_level level on inventory_item_id = item_id
    union all select product_id, ${written("claim")} from parts join stock_claim claim using (item_id)
    union all select product_id, hashtext(b.xmin::text || case when day is null then '' else :today end)
      from parts join stock_batch b using (item_id) where quantity <> 0
  ), shared (version) as (
    select ${written("price_preference")} from price_preference
    union all select ${written("link")} from sales_channel_stock_location link
  )
  select p.id, hashint8(coalesce(stock.version, 0)) as stock,
    hashint8(${written("p")} + coalesce(rest.version, 0) + (select coalesce(sum(version), 0) from shared)) as rest
  from product p
  left join (select product_id, sum(version) as version from rest group by 1) rest on rest.product_id = p.id
  left join (select product_id, sum(version) as version from stock group by 1) stock on stock.product_id = p.id
  where p.deleted_at is null and p.status = 'published'`

/** Of every published product, from one pass over each table. */
export function readProductVersions(container: MedusaContainer): Promise<ProductVersion[]> {
  return sql(container, VERSIONS, { today: londonClock(new Date()).day })
}
