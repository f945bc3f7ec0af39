import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101060600 extends Migration {
  override up(): void {
    this.addSql("alter table order_record add column remarks jsonb")
  }
}
