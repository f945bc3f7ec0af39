import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101060001 extends Migration {
  override up(): void {
    this.addSql(`
      create table pick_tick (
        line_id text primary key,
        order_id text not null,
        round integer not null,
        version integer not null,
        pick jsonb not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create index on pick_tick (order_id);
    `)
  }
}
