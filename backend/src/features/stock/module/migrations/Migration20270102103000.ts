import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270102103000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table stock_movement add vat_rate real, add weighed_grams integer, add carried_grams integer;
      drop index stock_movement_item_id_pack_id_created_at_quantity_cost_pen_idx;
      create index on stock_movement (item_id, pack_id, created_at, quantity, cost_pence, takings_pence, vat_rate)
        where order_id is null and reason in ('sold', 'returned');
      create index on stock_movement (pack_id, id) where carried_grams is not null;
    `)
  }
}
