import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225090200 extends Migration {
  override up(): void {
    this.addSql(`
      create table checkout (
        id text primary key,
        status text not null,
        cart_id text not null,
        order_cart_id text not null,
        terms_id text not null,
        account_id text,
        email text not null,
        snapshot jsonb not null,
        page_id text,
        page_url text,
        page_expires_at timestamptz,
        order_id text,
        refusal text,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create index on checkout (cart_id);
      create index on checkout (account_id);
      create index on checkout (email);
      create unique index on checkout (page_id);
      create unique index on checkout (order_id);
      create index on checkout (status) where status in ('open', 'placing', 'placed', 'refusing');
    `)
  }
}
