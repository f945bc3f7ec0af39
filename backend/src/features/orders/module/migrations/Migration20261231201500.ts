import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231201500 extends Migration {
  override up(): void {
    this.addSql(`
      alter table order_record add column pack_vat integer[] not null default '{}';
      alter table order_record alter column pack_vat drop default;
      update order_record r set pack_vat = array(
        select (line ->> 'vatPence')::int - coalesce((
          select sum((credit ->> 'vatPence')::int)::int
          from order_entry, jsonb_array_elements(event -> 'lines') credit
          where order_id = r.order_id and event ->> 'kind' = 'credited' and credit ->> 'lineId' = line ->> 'id'), 0)
        from jsonb_array_elements(sale -> 'lines') with ordinality as sold (line, position) order by position
      ) where pack_ids <> '{}';
    `)
  }
}
