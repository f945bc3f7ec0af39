import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const DATES =
  "created_at timestamptz not null default now(), updated_at timestamptz not null default now(), deleted_at timestamptz"

export class Migration20261225150000 extends Migration {
  override up(): void {
    this.addSql(`
      create table cook_preference (id text primary key, content jsonb not null, ${DATES});
      create table recipe_rating (
        recipe text not null, account_id text not null, stars integer not null, ${DATES},
        primary key (recipe, account_id)
      );
    `)
  }
}
