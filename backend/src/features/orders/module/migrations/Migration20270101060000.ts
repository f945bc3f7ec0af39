import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101060000 extends Migration {
  override up(): void {
    // The sweep then tells which of the open orders are packed or held.
    this.addSql(`
      alter table order_record add column stage text, add column picker_id text, add column adds_to text;
      update order_record set stage = 'waiting', follow_at = now() where to_send;
      create index on order_record (stage) where stage is not null;
      create index on order_record (picker_id) where picker_id is not null;
      create index on order_record (adds_to) where adds_to is not null;
    `)
  }
}
