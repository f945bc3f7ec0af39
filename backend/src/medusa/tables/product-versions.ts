import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { sqlWithoutJit } from "#platform/sql"

/** Each changes with any write to a row that this part of the product is read from. */
export interface ProductVersion {
  id: string
  stock: number
  rest: number
}

const SLICE = 500

/** PostgreSQL gives a row a new `xmin` at each write, with triggers on or off. `under` adds what hangs from each row. */
function written(rows: string, ...under: string[]): string {
  const [, table] = rows.split(" ")
  const version = [`cast(hashtext(${table}.xmin::text) as bigint)`, ...under].join(" + ")
  return `(select cast(coalesce(sum(${version}), 0) as bigint) ${rows})`
}

const LIVE = "deleted_at is null"
const OF_PRODUCT = "product_id = product.id"
const PACKS = `from product_variant where ${OF_PRODUCT} and ${LIVE}`
const PARTS = `from product_variant_inventory_item where variant_id = product_variant.id and ${LIVE}`
const ITEM = "product_variant_inventory_item.inventory_item_id"

const PRICES = written(
  `from product_variant_price_set where variant_id = product_variant.id and ${LIVE}`,
  written(
    `from price where price_set_id = product_variant_price_set.price_set_id and ${LIVE}`,
    written(`from price_rule where price_id = price.id and ${LIVE}`),
    written(
      "from price_list where id = price.price_list_id",
      written("from price_list_rule where price_list_id = price_list.id"),
    ),
  ),
)

const REST = [
  "cast(hashtext(product.xmin::text) as bigint)",
  written(
    PACKS,
    written(PARTS),
    PRICES,
    written("from recall where product_variant.id = any(pack_ids)"),
  ),
  written(`from image where ${OF_PRODUCT} and ${LIVE}`),
  written(`from product_sales_channel where ${OF_PRODUCT} and ${LIVE}`),
  written(`from product_shipping_profile where ${OF_PRODUCT} and ${LIVE}`),
  written(
    `from product_review where ${OF_PRODUCT}`,
    written("from order_record where order_id = product_review.order_id"),
  ),
  written(`from product_category_product where ${OF_PRODUCT}`),
  written(
    `from product_tags where ${OF_PRODUCT}`,
    written("from product_tag where id = product_tag_id"),
  ),
  written("from product_type where id = product.type_id"),
  written(
    `from former_product_handle where ${OF_PRODUCT} and not exists (
       select from product taken where taken.handle = former_product_handle.handle and ${LIVE})`,
  ),
  written("from price_preference"),
  written("from sales_channel_stock_location"),
]

const STOCK = [
  written(`from units_sold where ${OF_PRODUCT}`),
  written(
    PACKS,
    written(
      PARTS,
      written(`from inventory_level where inventory_item_id = ${ITEM} and ${LIVE}`),
      written(`from stock_claim where item_id = ${ITEM}`),
      // A dated batch changes with the day.
      written(
        `from stock_batch where item_id = ${ITEM} and quantity <> 0`,
        "case when day is null then 0 else hashtext(:today) end",
      ),
    ),
  ),
]

const VERSIONS = `
  select id, hashint8(${STOCK.join(" + ")}) as stock, hashint8(${REST.join(" + ")}) as rest from product
  where id > :after and ${LIVE} and status = 'published' order by id limit ${SLICE}`

/** Of every published product, a slice at a time, so that no statement holds a core for long. */
export async function* readProductVersions(
  container: MedusaContainer,
): AsyncGenerator<ProductVersion[]> {
  const today = londonClock(new Date()).day
  for (let after: string | undefined = ""; after !== undefined;) {
    const slice: ProductVersion[] = await sqlWithoutJit(container, VERSIONS, { today, after })
    yield slice
    after = slice[SLICE - 1]?.id
  }
}
