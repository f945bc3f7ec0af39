import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const STAMPS = `
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz`

// Quantities are numeric because Medusa's levels are, and a released shop may hold a fraction.
export class Migration20261231200000 extends Migration {
  override up(): void {
    this.addSql(`
      create table stock_batch (
        id text primary key,
        item_id text not null,
        location_id text not null,
        code text not null default '',
        date_kind text,
        day text,
        quantity numeric not null,
        supplier text not null default '',
        cost_pence integer,
        reduced_pence integer,
        sells_past_date boolean not null default false,
        recall_id text,
        ${STAMPS}
      );
      create index on stock_batch (item_id);
      create index on stock_batch (item_id, location_id) where quantity <> 0;
      create index on stock_batch (day) where quantity <> 0;
      create trigger note_catalogue_change after insert or update on stock_batch for each row
        when (new.day is not null or new.code <> '' or new.recall_id is not null)
        execute function note_catalogue_change('inventory_item', 'item_id');

      create table stock_movement (
        id bigint generated always as identity primary key,
        item_id text not null,
        batch_id text not null,
        quantity numeric not null,
        reason text not null,
        note text not null default '',
        author_id text,
        key text,
        pack_id text,
        order_id text,
        line_id text,
        parcel_id text,
        supplier text not null default '',
        cost_pence integer,
        takings_pence integer,
        ${STAMPS}
      );
      create index on stock_movement (item_id, id);
      create index on stock_movement (created_at);
      create index on stock_movement (key) where key is not null;
      create index on stock_movement (order_id) where order_id is not null;
      create trigger refuse_change before update on stock_movement for each row
        when (old.author_id is not null or to_jsonb(old) - 'author_id' <> to_jsonb(new) - 'author_id')
        execute function refuse_change();

      create table stock_claim (
        sale_id text not null,
        pack_id text not null,
        item_id text not null,
        content jsonb not null,
        unheard boolean not null default false,
        ${STAMPS},
        primary key (sale_id, pack_id, item_id)
      );
      create index on stock_claim (item_id);
      create trigger note_catalogue_change after insert or update of content or delete on stock_claim
        for each row execute function note_catalogue_change('inventory_item', 'item_id');

      create table count_request (
        item_id text primary key,
        cause text not null,
        ${STAMPS}
      );

      create table pack_detail (
        pack_id text primary key,
        supplier text not null default '',
        cost_pence integer,
        shelf text not null default '',
        ${STAMPS}
      );

      create table recall (
        id text primary key,
        name text not null,
        supplier text not null,
        pack_ids text[] not null,
        item_ids text[] not null,
        scope jsonb not null,
        batch_ids text[] not null,
        notice text not null,
        author_id text not null,
        told_at timestamptz,
        refunded_at timestamptz,
        teller_id text,
        closed_at timestamptz,
        ${STAMPS}
      );
      create index on recall (created_at) where closed_at is null;
      create function note_recall() returns trigger language plpgsql as $$
      begin
        insert into catalogue_change (kind, key) select 'variant', unnest(coalesce(new.pack_ids, old.pack_ids));
        return null;
      end $$;
      create trigger note_catalogue_change after insert or update or delete on recall
        for each row execute function note_recall();

      create table recall_line (
        recall_id text not null,
        sale_id text not null,
        pack_id text not null,
        stopped boolean not null,
        units integer not null,
        certainty text not null,
        batches text not null,
        sent_by_batch jsonb not null,
        unheard boolean not null,
        mail_due boolean not null default false,
        refund_due boolean not null default false,
        ${STAMPS},
        primary key (recall_id, sale_id, pack_id)
      );
      create index on recall_line (sale_id);
      create index on recall_line (recall_id) where unheard or mail_due or refund_due;
    `)
  }
}
