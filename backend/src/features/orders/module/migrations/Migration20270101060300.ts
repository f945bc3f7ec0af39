import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const STAMPS = `
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz`

export class Migration20270101060300 extends Migration {
  override up(): void {
    // The sweep fills in `sending`, and a migration script the tables.
    this.addSql(`
      alter table order_record add column sending jsonb;
      update order_record set follow_at = now() where stage is not null;

      create table order_search (
        order_id text primary key references order_record on delete cascade,
        display_id integer not null,
        placed_at timestamptz not null,
        standing text not null,
        person text,
        pack_ids text[] not null,
        ${STAMPS}
      );
      create index on order_search (display_id);
      create index on order_search using gin (pack_ids);

      create table ordered_pack (
        id text primary key,
        pack_id text not null,
        words text not null,
        ${STAMPS}
      );
    `)
  }
}
