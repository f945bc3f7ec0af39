import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const UNITS = `
  select o.id, line.product_id, sum(item.quantity) from "order" o
  join order_item item on item.order_id = o.id and item.version = o.version and item.deleted_at is null
  join order_line_item line on line.id = item.item_id and line.product_id is not null
  where o.deleted_at is null and o.status not in ('canceled', 'draft')`

const COUNT = `
  truncate units_in_order, units_sold;

  create or replace function count_units_sold() returns trigger language plpgsql as $$
  declare changed text = coalesce(new.id, old.id);
  begin
    -- Taken as the order commits, so that two orders never wait for each other's products.
    perform pg_advisory_xact_lock(hashtext('units_sold'));
    with was as (delete from units_in_order where order_id = changed returning *)
    update units_sold set units = units_sold.units - was.units
    from was where was.product_id = units_sold.product_id;
    with held as (insert into units_in_order ${UNITS} and o.id = changed group by 1, 2 returning *)
    insert into units_sold select product_id, units from held
    on conflict (product_id) do update set units = units_sold.units + excluded.units;
    return null;
  end $$;

  drop trigger if exists count_units_sold on "order";
  create constraint trigger count_units_sold
    after insert or delete or update of status, version, deleted_at on "order"
    deferrable initially deferred for each row execute function count_units_sold();

  insert into units_in_order ${UNITS} group by 1, 2;
  insert into units_sold select product_id, sum(units) from units_in_order group by 1;

  drop trigger if exists note_catalogue_change on "order";
  drop trigger if exists note_catalogue_change on units_sold;
  create trigger note_catalogue_change after insert or update on units_sold
    for each row execute function note_catalogue_change('product', 'product_id')`

/**
 * A product is read again at each sale while carts wait, so its units sold are kept as a running
 * total. Adding up its orders would take longer with every one of them.
 */
export default async function countUnitsSold({ container }: ExecArgs): Promise<void> {
  await sql(container, COUNT)
}
