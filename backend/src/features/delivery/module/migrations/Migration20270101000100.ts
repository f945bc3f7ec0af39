import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101000100 extends Migration {
  override up(): void {
    this.addSql(`
      create table slot_hold (
        id text primary key,
        sale_id text not null,
        option_id text not null,
        slot jsonb not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
    `)
  }
}
