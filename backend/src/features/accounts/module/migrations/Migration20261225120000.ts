import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const OWNER = "account_id text not null references shopper_account on delete cascade"
const CREATED = "created_at timestamptz not null default now()"

export class Migration20261225120000 extends Migration {
  override up(): void {
    this.addSql(`
      create table shopper_account (
        id text primary key,
        email text not null,
        verified_at timestamptz,
        staff_id text unique,
        cart_id text not null unique,
        ${CREATED},
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create unique index on shopper_account (email) where staff_id is null;

      create table shopper_login (
        id text primary key, ${OWNER}, staff_proof text, expires_at timestamptz not null, ${CREATED}
      );
      create index on shopper_login (account_id);

      create table email_link (
        id text primary key, ${OWNER}, purpose text not null, expires_at timestamptz not null
      );
      create index on email_link (account_id);

      create table attempt (key text primary key, count integer not null, expires_at timestamptz not null);

      create table favourite (${OWNER}, product_id text not null, ${CREATED}, primary key (account_id, product_id));

      create table points_entry (
        id text primary key, ${OWNER}, checkout_id text not null, reason text not null,
        points integer not null, created_at timestamptz not null default clock_timestamp()
      );
      create index on points_entry (account_id);
      create index on points_entry (checkout_id);
    `)
  }
}
