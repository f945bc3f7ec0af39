import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** Copies the figures that reports add up out of the snapshot, which is too large to read in bulk. */
export class Migration20261225140000 extends Migration {
  override up(): void {
    this.addSql(`
      create or replace function line_values(snapshot jsonb, field text) returns text[] language sql immutable as $$
        select array(select line ->> field from jsonb_array_elements(snapshot -> 'lines') line)
      $$;
      create or replace function line_numbers(snapshot jsonb, field text) returns integer[] language sql immutable as $$
        select array(select (line ->> field)::integer from jsonb_array_elements(snapshot -> 'lines') line)
      $$;
      create or replace function line_total(snapshot jsonb) returns integer language sql immutable as $$
        select sum((line ->> 'totalPence')::integer)::integer from jsonb_array_elements(snapshot -> 'lines') line
      $$;
      alter table checkout
        add shelf_pence integer generated always as (line_total(snapshot)) stored,
        add demo boolean generated always as ((snapshot ->> 'demo')::boolean) stored,
        add total_pence integer generated always as ((snapshot #>> '{breakdown,totalPence}')::integer) stored,
        add delivery_pence integer generated always as ((snapshot #>> '{breakdown,deliveryPence}')::integer) stored,
        add pack_ids text[] generated always as (line_values(snapshot, 'packId')) stored,
        add quantities integer[] generated always as (line_numbers(snapshot, 'quantity')) stored,
        add line_pence integer[] generated always as (line_numbers(snapshot, 'totalPence')) stored;
    `)
  }
}
