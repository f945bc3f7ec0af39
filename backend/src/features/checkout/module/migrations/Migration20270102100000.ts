import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** A checkout holds its own customer and goods. The scripts `erase-deleted-customers` and `thaw-frozen-carts` fill them in. */
export class Migration20270102100000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table checkout drop order_cart_id, drop codes_counted, add customer_id text, add goods jsonb;
      create index on checkout (customer_id);
    `)
  }
}
