import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101000200 extends Migration {
  override up(): void {
    this.addSql(`
      alter table order_record add column slot jsonb, add column slot_day text;
      create index on order_record (slot_day) where slot_day is not null;
    `)
  }
}
