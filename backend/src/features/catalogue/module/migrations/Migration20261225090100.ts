import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225090100 extends Migration {
  override up(): void {
    this.addSql(`
      create table missed_search (
        id text primary key,
        searches integer not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create table catalogue_change (
        id bigint generated always as identity primary key,
        kind text not null,
        key text,
        transaction_id xid8 not null default pg_current_xact_id(),
        created_at timestamptz not null default now()
      );
      create index on catalogue_change (transaction_id);
      create function note_catalogue_change() returns trigger language plpgsql as $$
      begin
        insert into catalogue_change (kind, key)
        values (tg_argv[0], coalesce(to_jsonb(new), to_jsonb(old)) ->> tg_argv[1]);
        return null;
      end $$;
    `)
  }
}
