import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225090350 extends Migration {
  override up(): void {
    // `content` is json because jsonb refuses a NUL or half a surrogate pair.
    this.addSql(`
      create table outgoing_mail (
        id text primary key,
        key text not null unique,
        recipient text not null,
        subject text not null,
        content json,
        secret boolean not null,
        status text not null default 'waiting',
        attempts integer not null default 0,
        due_at timestamptz not null default now(),
        leased_until timestamptz,
        trying_since timestamptz not null default now(),
        sent_at timestamptz,
        last_error text,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create index on outgoing_mail (created_at);
      create index on outgoing_mail (created_at) where content is not null;
      create index on outgoing_mail (due_at) where status = 'waiting';
    `)
  }
}
