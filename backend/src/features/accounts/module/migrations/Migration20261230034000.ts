import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** The dates that every Medusa model has. */
export class Migration20261230034000 extends Migration {
  override up(): void {
    for (const table of ["shopper_login", "email_link", "attempt", "favourite", "points_entry"])
      this.addSql(`
        alter table ${table} add if not exists created_at timestamptz not null default now(),
          add updated_at timestamptz not null default now(), add deleted_at timestamptz`)
  }
}
