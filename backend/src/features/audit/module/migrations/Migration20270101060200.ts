import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101060200 extends Migration {
  override up(): void {
    this.addSql(`
      create table audit_heading (
        id text primary key,
        subjects jsonb not null,
        names jsonb not null,
        words text not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create table audit_mention (
        record_id text not null,
        entry_id text not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz,
        primary key (record_id, entry_id)
      );
      create trigger keep_audit_log before update or delete or truncate on audit_heading
        for each statement execute function keep_audit_log();
      create trigger keep_audit_log before update or delete or truncate on audit_mention
        for each statement execute function keep_audit_log();
    `)
  }
}
