import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** The tables of units sold, which a migration script fills, and the dates that every Medusa model has. */
export class Migration20261230034001 extends Migration {
  override up(): void {
    this.addSql(`
      create table if not exists units_sold (product_id text primary key, units numeric not null);
      create table if not exists units_in_order (
        order_id text, product_id text, units numeric not null, primary key (order_id, product_id))`)
    for (const table of ["catalogue_change", "units_sold", "units_in_order"])
      this.addSql(`
        alter table ${table} add if not exists created_at timestamptz not null default now(),
          add updated_at timestamptz not null default now(), add deleted_at timestamptz`)
  }
}
