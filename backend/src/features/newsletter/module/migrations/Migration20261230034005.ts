import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** The dates that every Medusa model has. */
export class Migration20261230034005 extends Migration {
  override up(): void {
    for (const table of ["newsletter_request"])
      this.addSql(`
        alter table ${table} add if not exists created_at timestamptz not null default now(),
          add updated_at timestamptz not null default now(), add deleted_at timestamptz`)
  }
}
