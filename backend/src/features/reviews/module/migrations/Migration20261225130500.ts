import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225130500 extends Migration {
  override up(): void {
    this.addSql(`
      create table product_review (
        id text primary key,
        product_id text not null,
        account_id text not null,
        order_id text not null,
        author text not null,
        stars integer not null check (stars between 1 and 5),
        text text not null,
        edited boolean not null default false,
        removal_reason text,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz,
        unique (account_id, product_id)
      );
      create index on product_review (product_id, created_at);
    `)
  }
}
