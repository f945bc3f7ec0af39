import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** The check that the model's enum calls for. */
export class Migration20261230034007 extends Migration {
  override up(): void {
    this.addSql(
      "alter table outgoing_mail add check (status in ('waiting', 'sent', 'kept', 'failed'))",
    )
  }
}
