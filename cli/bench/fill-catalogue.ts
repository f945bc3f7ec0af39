import type pg from "pg"
import { inventNames } from "./product-names"

const UNITS = 900

// A copy's ids are its model's with "x" and the round after them. Medusa's own ids have no small x.
const PLAN_COPIES = `
  insert into product_copy
  select model.id, place / demo.size, brand, style, native
  from jsonb_to_recordset($1) as naming (place int, brand text, style text, native text)
  cross join (select count(*)::int as size from product where id not like '%x%') demo
  join (select id, row_number() over (order by handle) - 1 as turn from product where id not like '%x%') model
    on turn = place % demo.size`

const PLAN_PACKS = `
  create temp table pack_copy as
  select n, v.id as variant_id, price_set_id, inventory_item_id
  from product_copy join product_variant v using (product_id)
  join product_variant_price_set priced on priced.variant_id = v.id
  join product_variant_inventory_item part on part.variant_id = v.id;
  analyze product_copy, pack_copy`

const renamed = (...columns: string[]): string =>
  columns.map((column) => `'${column}', t.${column} || 'x' || n`).join(", ")

const OF_PRODUCT = "product_copy using (product_id)"
const OF_VARIANT = "pack_copy using (variant_id)"
const PENCE = "round(t.amount + (n * 37 % 90) / 100.0, 2)"

/** Each table, how its rows join the copies to be made, and what differs in a copy. */
const COPIES: [string, string, string][] = [
  [
    "product",
    "product_copy on product_id = t.id",
    `${renamed("id", "handle")}, 'title', style || ' ' || t.title, 'subtitle', native || t.subtitle,
      'metadata', t.metadata || jsonb_build_object('brands', brand)`,
  ],
  ["image", OF_PRODUCT, renamed("id", "product_id")],
  ["product_category_product", OF_PRODUCT, renamed("product_id")],
  ["product_sales_channel", OF_PRODUCT, renamed("id", "product_id")],
  ["product_shipping_profile", OF_PRODUCT, renamed("id", "product_id")],
  ["product_variant", OF_PRODUCT, `${renamed("id", "product_id", "sku")}, 'barcode', null`],
  ["price_set", "pack_copy on price_set_id = t.id", renamed("id")],
  [
    "price",
    "pack_copy using (price_set_id)",
    `${renamed("id", "price_set_id")}, 'amount', ${PENCE}, 'raw_amount', jsonb_build_object('value', ${PENCE}::text, 'precision', 20)`,
  ],
  ["inventory_item", "pack_copy on inventory_item_id = t.id", renamed("id", "sku")],
  [
    "inventory_level",
    "pack_copy using (inventory_item_id)",
    `${renamed("id", "inventory_item_id")}, 'stocked_quantity', ${UNITS}, 'raw_stocked_quantity', '{"value": "${UNITS}", "precision": 20}'::jsonb,
      'reserved_quantity', 0, 'raw_reserved_quantity', '{"value": "0", "precision": 20}'::jsonb`,
  ],
  ["product_variant_price_set", OF_VARIANT, renamed("id", "variant_id", "price_set_id")],
  ["product_variant_inventory_item", OF_VARIANT, renamed("id", "variant_id", "inventory_item_id")],
]

// Each pack came in one, two or three deliveries. Four in five have a date.
const RECEIVE_BATCHES = `
  with pack as (
    select level.inventory_item_id as item_id, location_id, abs(hashtext(sku) % 300) as luck
    from pack_copy copy join inventory_level level on level.inventory_item_id = copy.inventory_item_id || 'x' || n
    join inventory_item item on item.id = level.inventory_item_id
  ), received as (
    insert into stock_batch (id, item_id, location_id, code, date_kind, day, quantity, supplier, cost_pence)
    select 'batch_' || md5(item_id || delivery), item_id, location_id, 'L' || 100 + delivery,
      case when luck % 5 > 0 then 'bestBefore' end,
      case when luck % 5 > 0 then to_char(current_date + 30 + luck + delivery * 45, 'YYYY-MM-DD') end,
      ${UNITS} / (1 + luck % 3), 'Wholesaler ' || 1 + luck % 40, 40 + luck
    from pack, generate_series(0, luck % 3) delivery
    returning *
  )
  insert into stock_movement (item_id, batch_id, quantity, reason, supplier, cost_pence)
  select item_id, id, quantity, 'received', supplier, cost_pence from received`

/**
 * Grows the catalogue to `products` by copying the demo's rows under new names and prices, which
 * takes seconds where Medusa's workflows take minutes. Copies have no option records, which can
 * only make Medusa's own replies smaller.
 */
export async function copyProducts(database: pg.Client, products: number): Promise<void> {
  console.error(`• Making a shop of ${products} products`)
  const { rows } = await database.query<{ count: number }>("select count(*)::int from product")
  const names = inventNames(products).map((naming, place) => ({ ...naming, place }))
  await database.query(`
    drop table if exists product_copy, pack_copy;
    create temp table product_copy (product_id text, n int, brand text, style text, native text)`)
  await database.query(PLAN_COPIES, [JSON.stringify(names.slice(rows[0]?.count))])
  await database.query(PLAN_PACKS)
  for (const [table, copies, changes] of COPIES) {
    await database.query(`
      insert into ${table} select copy.* from ${table} t join ${copies},
        jsonb_populate_record(t, jsonb_build_object(${changes})) copy`)
  }
  await database.query("analyze")
}

/** The triggers are off meanwhile, so the shop must be started again to see what it has gained. */
export async function fillCatalogue(database: pg.Client, products: number): Promise<void> {
  await database.query("set session_replication_role = replica")
  await copyProducts(database, products)
  // The checkout named by --beside may be from before there were batches.
  const { rowCount } = await database.query("select from pg_tables where tablename = 'stock_batch'")
  if (rowCount) await database.query(RECEIVE_BATCHES)
  await database.query("reset session_replication_role")
  // Or autovacuum would do it during a measurement.
  await database.query("vacuum analyze")
}
