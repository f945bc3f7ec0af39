import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101000300 extends Migration {
  override up(): void {
    this.addSql(`
      create table van_stop (
        order_id text primary key,
        position integer,
        slot_id text,
        bags jsonb,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
    `)
  }
}
