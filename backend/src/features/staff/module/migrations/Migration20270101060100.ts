import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101060100 extends Migration {
  override up(): void {
    this.addSql(`
      create table staff_role (
        holder_id text primary key,
        role text not null check (role in ('owner', 'manager', 'picker', 'driver', 'editor')),
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
    `)
  }
}
