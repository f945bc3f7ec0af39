import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225090000 extends Migration {
  override up(): void {
    this.addSql(`
      create table shop_setting (
        id text primary key,
        content jsonb not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create table newsletter_subscriber (
        id text primary key,
        email text not null,
        consent text not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create unique index on newsletter_subscriber (email) where deleted_at is null;
    `)
  }
}
