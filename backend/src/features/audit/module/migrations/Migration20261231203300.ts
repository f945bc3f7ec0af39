import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231203300 extends Migration {
  override up(): void {
    this.addSql(`
      create table staff_write (
        key text primary key,
        record_id text not null,
        sent text not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
    `)
  }
}
