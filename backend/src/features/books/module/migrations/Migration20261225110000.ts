import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225110000 extends Migration {
  override up(): void {
    this.addSql(`
      create table issued_document (
        id text primary key,
        order_id text not null,
        series text not null,
        sequence integer not null,
        content jsonb not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz,
        unique (series, sequence)
      );
      create index on issued_document (order_id);
      create index on issued_document (created_at);
      create or replace function refuse_change() returns trigger language plpgsql as $$
      begin
        raise exception 'Rows of % cannot be changed', tg_table_name;
      end $$;
      create trigger refuse_change before update on issued_document
        for each row execute function refuse_change();
    `)
  }
}
