import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** A checkout holds its own priced goods. The script `thaw-frozen-carts` fills them in for unfinished ones. */
export class Migration20270102100000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table checkout drop order_cart_id, drop codes_counted, add customer_id text, add goods jsonb;
      create index on checkout (customer_id);
    `)
  }
}
