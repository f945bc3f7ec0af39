import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const STAMPS = `
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz`

export class Migration20261230070000 extends Migration {
  override up(): void {
    this.addSql(`
      create table order_record (
        order_id text primary key,
        display_id integer not null,
        placed_at timestamptz not null,
        sale_id text not null,
        sale jsonb not null,
        cart_id text,
        account_id text,
        customer_id text,
        contact jsonb not null,
        email text not null,
        intent_id text,
        status text not null,
        payment_status text not null,
        flags jsonb not null,
        concerns jsonb,
        source text not null,
        pretend boolean not null,
        to_send boolean not null,
        total_pence integer not null,
        revenue_pence integer not null,
        pack_ids text[] not null,
        pack_units integer[] not null,
        pack_pence integer[] not null,
        follow_at timestamptz,
        progress jsonb not null,
        ${STAMPS}
      );
      create unique index on order_record (sale_id);
      create index on order_record (placed_at);
      create index on order_record (account_id);
      create index on order_record (customer_id);
      create index on order_record (email);
      create index on order_record (intent_id);
      create index on order_record (follow_at) where follow_at is not null;
      create index on order_record (display_id) where concerns is not null;
      create trigger refuse_change before update of sale on order_record
        for each row execute function refuse_change();

      create table order_entry (
        id text primary key,
        order_id text not null,
        position integer not null,
        key text,
        author_id text,
        event jsonb not null,
        ${STAMPS}
      );
      create unique index on order_entry (order_id, position);
      create index on order_entry (created_at);
      create trigger refuse_change before update on order_entry
        for each row execute function refuse_change();
    `)
  }
}
