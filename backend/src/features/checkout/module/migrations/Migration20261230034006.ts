import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** The check that the model's enum calls for. */
export class Migration20261230034006 extends Migration {
  override up(): void {
    this.addSql(
      "alter table checkout add check (status in ('open', 'placing', 'placed', 'paid', 'refusing', 'refused', 'expired'))",
    )
  }
}
