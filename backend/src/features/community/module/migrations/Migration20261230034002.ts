import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** The dates that every Medusa model has, and the checks that the models' enums call for. */
export class Migration20261230034002 extends Migration {
  override up(): void {
    for (const table of ["forum_like", "forum_subscription", "forum_view"])
      this.addSql(`
        alter table ${table} add if not exists created_at timestamptz not null default now(),
          add updated_at timestamptz not null default now(), add deleted_at timestamptz`)
    this.addSql(`
      alter table forum_thread add check (topic in ('recipes', 'ingredients', 'techniques', 'equipment', 'events'));
      alter table forum_report add check (kind in ('post', 'chat'))`)
  }
}
