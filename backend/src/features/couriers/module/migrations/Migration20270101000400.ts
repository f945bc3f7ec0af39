import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101000400 extends Migration {
  override up(): void {
    this.addSql(`
      create table consignment (
        order_id text not null,
        shipment integer not null,
        weighed jsonb,
        size text,
        filed_at timestamptz,
        filed_key text,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz,
        primary key (order_id, shipment)
      );
    `)
  }
}
