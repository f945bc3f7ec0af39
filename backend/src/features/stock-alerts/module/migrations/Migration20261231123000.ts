import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231123000 extends Migration {
  override up(): void {
    this.addSql(`
      create table stock_alert (
        email text not null,
        pack_id text not null,
        account_id text not null,
        inbox text not null,
        back_since timestamptz,
        expires_at timestamptz not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz,
        primary key (email, pack_id, account_id)
      );
      create index on stock_alert (pack_id);
      create index on stock_alert (inbox);
      create index on stock_alert (account_id);
    `)
  }
}
