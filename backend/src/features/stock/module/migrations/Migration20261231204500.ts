import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231204500 extends Migration {
  override up(): void {
    this.addSql(`
      drop index stock_movement_order_id_idx;
      create index on stock_movement (order_id, reason, pack_id, item_id, quantity, cost_pence)
        where order_id is not null;
      create index on stock_movement (item_id, pack_id, created_at, quantity, cost_pence, takings_pence)
        where order_id is null and reason in ('sold', 'returned');
      create index on stock_movement (created_at, item_id, reason, quantity, cost_pence)
        where reason in ('wasted', 'counted');
    `)
  }
}
