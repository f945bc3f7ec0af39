import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270102090100 extends Migration {
  override up(): void {
    this.addSql(`
      create table till_key (
        key_id text primary key,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
    `)
  }
}
