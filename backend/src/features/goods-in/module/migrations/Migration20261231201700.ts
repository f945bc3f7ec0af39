import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231201700 extends Migration {
  override up(): void {
    this.addSql(`
      create table extra_barcode (
        key text primary key,
        code text not null,
        pack_id text not null,
        units integer not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create index on extra_barcode (pack_id);
    `)
  }
}
