import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** An order that staff take earns points too, and has no checkout. */
export class Migration20261230070002 extends Migration {
  override up(): void {
    this.addSql("alter table points_entry rename checkout_id to sale_id")
  }
}
