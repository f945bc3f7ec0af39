import type { MedusaContainer } from "@medusajs/framework/types"
import type { AuditValues } from "#contracts/audit/entry"
import { sql } from "#platform/sql"

const levels = (items: string): string =>
  `from inventory_level where deleted_at is null and inventory_item_id in (${items})`

const PARCELS = `from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
  where link.order_id = r.id and f.canceled_at is null and f.deleted_at is null`

const OWN_PRICES = `from price join product_variant_price_set link using (price_set_id)
  where link.variant_id = v.id and price.deleted_at is null and price_list_id is null`

/** A promotion's rules of one sort, as the values of each attribute. `link` joins them to it. */
const promotionRules = (link: string, owner: string): string => `(
  select jsonb_object_agg(attribute || case when operator in ('in', 'eq') then '' else '.' || operator end,
    array(select value from promotion_rule_value where promotion_rule_id = rule.id and deleted_at is null order by 1))
  from promotion_rule rule join ${link} link on link.promotion_rule_id = rule.id where rule.deleted_at is null and ${owner})`
const OF_METHOD = "link.application_method_id = m.id"

/** What a record's own row leaves out, as the arguments of a `jsonb_build_object` on that row `r`. */
const RELATED: Partial<Record<string, string>> = {
  product: `'pictures', array(select url from image where product_id = r.id and deleted_at is null order by rank, url),
   'categories', array(select c.name from product_category c join product_category_product link
     on link.product_category_id = c.id where link.product_id = r.id order by 1),
   'tags', array(select t.value from product_tag t join product_tags link
     on link.product_tag_id = t.id where link.product_id = r.id order by 1),
   'variants', (select jsonb_object_agg(v.title, jsonb_strip_nulls(to_jsonb(v)) || jsonb_build_object(
     case when r.metadata ->> 'sold_by' = 'weight' then 'pricesPerKg' else 'prices' end,
       array(select amount ${OWN_PRICES} and min_quantity is null order by 1),
     'quantityPrices', (select jsonb_object_agg(min_quantity || ' or more', amount) ${OWN_PRICES} and min_quantity is not null),
     'stocked', (select sum(stocked_quantity) ${levels("select inventory_item_id from product_variant_inventory_item where variant_id = v.id and deleted_at is null")})))
     from product_variant v where v.product_id = r.id and v.deleted_at is null)`,
  order: `'status', (select status from order_record where order_id = r.id),
   'parcels', (select jsonb_build_object('packed', count(*), 'shipped', count(shipped_at),
     'delivered', count(delivered_at)) ${PARCELS}),
   'tracking', array(select tracking_number from fulfillment_label
     where deleted_at is null and fulfillment_id in (select f.id ${PARCELS}) order by 1),
   'refunded', (select coalesce(sum(c.refunded_amount), 0) from payment_collection c
     join order_payment_collection link on link.payment_collection_id = c.id where link.order_id = r.id)`,
  inventory_item: `'stocked', (select sum(stocked_quantity) ${levels("r.id")})`,
  payment:
    "'refunded', (select coalesce(sum(amount), 0) from refund where payment_id = r.id and deleted_at is null)",
  promotion: `'rules', ${promotionRules("promotion_promotion_rule", "link.promotion_id = r.id")},
   'method', (select to_jsonb(m) || jsonb_build_object(
     'discount', case m.type when 'percentage' then trim_scale(m.value) || '%' else '£' || round(m.value, 2) end,
     'targetRules', ${promotionRules("application_method_target_rules", OF_METHOD)},
     'buyRules', ${promotionRules("application_method_buy_rules", OF_METHOD)})
     from promotion_application_method m where promotion_id = r.id and deleted_at is null)`,
  price_list: `'rules', (select jsonb_object_agg(attribute, value) from price_list_rule where price_list_id = r.id and deleted_at is null),
   'prices', (select coalesce(jsonb_object_agg(link.variant_id || coalesce(', ' || min_quantity || ' or more', ''), amount), '{}')
     from price join product_variant_price_set link using (price_set_id) where price_list_id = r.id and price.deleted_at is null)`,
}

/** A record as it stands now, for the audit log. */
export async function readSnapshot(
  container: MedusaContainer,
  table: string,
  id: string,
): Promise<AuditValues | null> {
  const [found] = await sql<{ values: AuditValues }>(
    container,
    `select to_jsonb(r) || jsonb_build_object(${RELATED[table] ?? ""}) as values
     from "${table}" r where r.id = :id and r.deleted_at is null`,
    { id },
  )
  return found?.values ?? null
}

/** In pence, by batch, for those of a pack's batches that are marked down. */
export async function readReducedPrices(
  container: MedusaContainer,
  packId: string,
): Promise<AuditValues> {
  const rows = await sql<{ id: string; pence: number }>(
    container,
    `select id, reduced_pence as pence from stock_batch where reduced_pence is not null and item_id in (
       select inventory_item_id from product_variant_inventory_item where variant_id = :packId and deleted_at is null)`,
    { packId },
  )
  return Object.fromEntries(rows.map(({ id, pence }) => [id, pence]))
}
