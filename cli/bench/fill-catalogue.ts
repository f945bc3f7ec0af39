import type pg from "pg"

const STYLES =
  "Golden,Imperial,Village,Harbour,Mountain,Morning,Lucky,Classic,Royal,Garden,Island,Temple,Monsoon,Market,Heritage,Silver,Crimson"
const KINDS =
  "Select,Organic,Reserve,Everyday,Family,Premium,Light,Extra,Original,Smoky,Mild,Fiery,Traditional"

const pick = (list: string): string =>
  `(string_to_array('${list}', ','))[1 + n % ${list.split(",").length}]`
const renamed = (...columns: string[]): string =>
  columns.map((column) => `'${column}', t.${column} || 'x' || n`).join(", ")

/** Each table, the rows of it that belong to the demo's products, and what differs in a copy. */
const OF_PRODUCT = "t.product_id in (select id from model)"
const OF_VARIANT = "t.variant_id in (select id from model_variant)"
const PRICE_SETS =
  "(select price_set_id from product_variant_price_set where variant_id in (select id from model_variant))"
const ITEMS =
  "(select inventory_item_id from product_variant_inventory_item where variant_id in (select id from model_variant))"
const PENCE = "round(t.amount + (n * 37 % 90) / 100.0, 2)"

const COPIES: [string, string, string][] = [
  [
    "product",
    "t.id in (select id from model)",
    `${renamed("id", "handle")}, 'title', concat_ws(' ', ${pick(STYLES)}, ${pick(KINDS)}, t.title)`,
  ],
  ["image", OF_PRODUCT, renamed("id", "product_id")],
  ["product_category_product", OF_PRODUCT, renamed("product_id")],
  ["product_sales_channel", OF_PRODUCT, renamed("id", "product_id")],
  ["product_shipping_profile", OF_PRODUCT, renamed("id", "product_id")],
  [
    "product_variant",
    "t.id in (select id from model_variant)",
    `${renamed("id", "product_id", "sku")}, 'barcode', null`,
  ],
  ["price_set", `t.id in ${PRICE_SETS}`, renamed("id")],
  [
    "price",
    `t.price_set_id in ${PRICE_SETS}`,
    `${renamed("id", "price_set_id")}, 'amount', ${PENCE}, 'raw_amount', jsonb_build_object('value', ${PENCE}::text, 'precision', 20)`,
  ],
  ["inventory_item", `t.id in ${ITEMS}`, renamed("id", "sku")],
  [
    "inventory_level",
    `t.inventory_item_id in ${ITEMS}`,
    `${renamed("id", "inventory_item_id")}, 'stocked_quantity', 900, 'raw_stocked_quantity', '{"value": "900", "precision": 20}'::jsonb`,
  ],
  ["product_variant_price_set", OF_VARIANT, renamed("id", "variant_id", "price_set_id")],
  ["product_variant_inventory_item", OF_VARIANT, renamed("id", "variant_id", "inventory_item_id")],
]

/**
 * Grows the demo catalogue to `products` by copying its rows under new names and prices, which
 * takes seconds where Medusa's workflows take minutes. Copies have no option records, which can
 * only make Medusa's own replies smaller.
 */
export async function fillCatalogue(database: pg.Client, products: number): Promise<void> {
  console.error(`• Making a shop of ${products} products`)
  const { rows } = await database.query<{ count: number }>("select count(*)::int from product")
  const demo = rows[0]?.count ?? 1
  const rounds = [
    { from: 1, to: Math.floor(products / demo) - 1, models: demo },
    { from: Math.floor(products / demo), to: Math.floor(products / demo), models: products % demo },
  ]
  await database.query("create temp table original as select id from product")
  for (const { from, to, models } of rounds) {
    await database.query(`
      drop table if exists model, model_variant;
      create temp table model as select id from original order by id limit ${models};
      create temp table model_variant as select id from product_variant where product_id in (select id from model)`)
    for (const [table, belongs, changes] of COPIES) {
      await database.query(`
        insert into ${table} select copy.* from ${table} t, generate_series(${from}, ${to}) n,
          jsonb_populate_record(t, jsonb_build_object(${changes})) copy where ${belongs}`)
    }
  }
  await database.query("analyze")
}
