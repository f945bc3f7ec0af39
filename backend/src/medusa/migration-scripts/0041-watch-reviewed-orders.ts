import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const WATCH = `
  create or replace function note_reviewed_products() returns trigger language plpgsql as $$
  begin
    insert into catalogue_change (kind, key)
    select 'product', product_id from product_review where order_id = new.order_id;
    return null;
  end $$;
  drop trigger if exists note_catalogue_change on order_record;
  create trigger note_catalogue_change after update of status on order_record for each row
    when ((old.status = 'Cancelled') <> (new.status = 'Cancelled'))
    execute function note_reviewed_products();`

/** A cancelled order's reviews leave their products' ratings, though no review is written to. */
export default async function watchReviewedOrders({ container }: ExecArgs): Promise<void> {
  await sql(container, WATCH)
}
