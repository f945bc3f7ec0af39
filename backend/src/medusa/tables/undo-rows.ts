import type { MedusaContainer } from "@medusajs/framework/types"
import { ProductVariantWorkflowEvents, ProductWorkflowEvents } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import type { Transaction } from "../transaction"

/** So that nobody's edit lands between comparing a field and putting it back. */
export async function lockProducts(tx: Transaction, productIds: string[]): Promise<void> {
  await sql(
    tx.container,
    `with products as (select id from product where id = any(:productIds) order by id for no key update),
     packs as (
       select id from product_variant where product_id = any(array(table products)) and deleted_at is null
       order by id for no key update)
     select from price where deleted_at is null and price_set_id = any(array(
       select price_set_id from product_variant_price_set where variant_id = any(array(table packs)) and deleted_at is null))
     order by id for no key update`,
    { productIds },
  )
}

/** By pack, what would miss it if it were deleted. */
export async function readPackUses(
  container: MedusaContainer,
  packIds: string[],
): Promise<Map<string, "ordered" | "inCheckout" | "inKit">> {
  const rows = await sql<{ id: string; use: "ordered" | "inCheckout" | "inKit" | null }>(
    container,
    `select pack.id, case
       when exists (
         select from product_variant_inventory_item own join product_variant_inventory_item other using (inventory_item_id)
         where own.variant_id = pack.id and other.variant_id <> pack.id and own.deleted_at is null and other.deleted_at is null
       ) then 'inKit'
       when exists (select from order_line_item where variant_id = pack.id and deleted_at is null) then 'ordered'
       when pack.id = any(array(
         select line ->> 'variant_id' from checkout, jsonb_array_elements(goods -> 'items') line
         where status in ('open', 'placing'))) then 'inCheckout'
       end as use
     from unnest(cast(:packIds as text[])) as pack (id)`,
    { packIds },
  )
  return new Map(rows.flatMap(({ id, use }) => (use ? [[id, use]] : [])))
}

export interface CodeHolder {
  field: "handle" | "sku" | "barcode"
  code: string
  productId: string
  title: string
}

export function readCodeHolders(
  container: MedusaContainer,
  codes: Record<CodeHolder["field"], string[]>,
): Promise<CodeHolder[]> {
  const ofPacks = (field: string): string => `
    select '${field}', v.${field}, p.id, p.title from product_variant v join product p on p.id = v.product_id
    where v.${field} = any(:${field}) and v.deleted_at is null`
  return sql(
    container,
    `select 'handle' as field, handle as code, id as "productId", title from product
     where handle = any(:handle) and deleted_at is null union all ${ofPacks("sku")} union all ${ofPacks("barcode")}`,
    codes,
  )
}

/** Those of the prices whose lists have not been deleted. */
export async function findListedPrices(
  container: MedusaContainer,
  ids: string[],
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select price.id from price join price_list list on list.id = price.price_list_id
     where price.id = any(:ids) and list.deleted_at is null`,
    { ids },
  )
  return rows.map(({ id }) => id)
}

export async function swapPrices(
  tx: Transaction,
  { revived, dropped }: Record<"revived" | "dropped", string[]>,
): Promise<void> {
  await sql(
    tx.container,
    `update price set deleted_at = case when id = any(:dropped) then now() end, updated_at = now()
     where id = any(cast(:revived as text[]) || cast(:dropped as text[]))`,
    { revived, dropped },
  )
}

/** Name of the step, table, which of its rows, and what the step gives to later ones. */
const REMOVALS = [
  ["packs", "product_variant", "id = any(:packIds)", "id"],
  ["priced", "product_variant_price_set", "variant_id = any(:packIds)", "price_set_id"],
  ["sets", "price_set", "id = any(array(table priced))", "id"],
  ["prices", "price", "price_set_id = any(array(table priced))", "id"],
  ["parts", "product_variant_inventory_item", "variant_id = any(:packIds)", "inventory_item_id"],
  ["items", "inventory_item", "id = any(array(table parts))", "id"],
  ["levels", "inventory_level", "inventory_item_id = any(array(table parts))", "id"],
  ["products", "product", "id = any(:productIds)", "id"],
  ["images", "image", "product_id = any(:productIds)", "id"],
  ["channels", "product_sales_channel", "product_id = any(:productIds)", "id"],
  ["profiles", "product_shipping_profile", "product_id = any(:productIds)", "id"],
  ["links", "product_product_option", "product_id = any(:productIds)", "id, product_option_id"],
  [
    "choices",
    "product_product_option_value",
    "product_product_option_id = any(array(select id from links))",
    "id",
  ],
  [
    "options",
    "product_option",
    "is_exclusive and id = any(array(select product_option_id from links))",
    "id",
  ],
  ["sizes", "product_option_value", "option_id = any(array(table options))", "id"],
]

/**
 * What Medusa's workflows for deleting products and variants do, but in the caller's transaction.
 * `packIds` includes the products' own, and none of their items may be part of another pack.
 */
export async function removeProducts(
  tx: Transaction,
  productIds: string[],
  packIds: string[],
): Promise<void> {
  if (productIds.length + packIds.length === 0) return
  const steps = REMOVALS.map(
    ([name, table, rows, given]) => `${name} as (
      update ${table} set deleted_at = now(), updated_at = now()
      where ${rows} and deleted_at is null returning ${given})`,
  )
  await sql(tx.container, `with ${steps.join(", ")} select`, { productIds, packIds })
  for (const id of packIds) tx.emit(ProductVariantWorkflowEvents.DELETED, { id })
  for (const id of productIds) tx.emit(ProductWorkflowEvents.DELETED, { id })
}
