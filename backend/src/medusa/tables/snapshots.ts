import type { MedusaContainer } from "@medusajs/framework/types"
import type { AuditValues } from "#contracts/audit/entry"
import { sql } from "#platform/sql"

const levels = (items: string): string =>
  `from inventory_level where deleted_at is null and inventory_item_id in (${items})`

const PARCELS = `from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
  where link.order_id = r.id and f.canceled_at is null and f.deleted_at is null`

/** What a record's own row leaves out, as the arguments of a `jsonb_build_object` on that row `r`. */
const RELATED: Partial<Record<string, string>> = {
  product: `'pictures', array(select url from image where product_id = r.id and deleted_at is null order by rank, url),
   'categories', array(select c.name from product_category c join product_category_product link
     on link.product_category_id = c.id where link.product_id = r.id order by 1),
   'tags', array(select t.value from product_tag t join product_tags link
     on link.product_tag_id = t.id where link.product_id = r.id order by 1),
   'variants', (select jsonb_object_agg(v.title, jsonb_strip_nulls(to_jsonb(v)) || jsonb_build_object(
     'prices', array(select amount from price join product_variant_price_set link using (price_set_id)
       where link.variant_id = v.id and price.deleted_at is null and price_list_id is null order by 1),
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
  promotion:
    "'method', (select to_jsonb(m) from promotion_application_method m where promotion_id = r.id and deleted_at is null)",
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
