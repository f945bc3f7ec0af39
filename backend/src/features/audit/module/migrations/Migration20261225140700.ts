import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225140700 extends Migration {
  override up(): void {
    this.addSql(`
      create table audit_entry (
        id text primary key,
        actor_id text not null,
        actor text not null,
        action text not null,
        table_name text not null,
        record_id text,
        old_values jsonb,
        new_values jsonb,
        user_agent text not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create index on audit_entry (created_at, id);
      create function keep_audit_log() returns trigger language plpgsql as $$
      begin
        raise exception 'The audit log cannot be changed';
      end $$;
      create trigger keep_audit_log before update or delete or truncate on audit_entry
        for each statement execute function keep_audit_log();
    `)
  }
}
