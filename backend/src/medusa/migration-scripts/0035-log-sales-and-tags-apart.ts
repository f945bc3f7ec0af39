import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const WATCH = `
  drop trigger if exists note_catalogue_change on units_sold;
  create trigger note_catalogue_change after insert or update on units_sold
    for each row execute function note_catalogue_change('stock', 'product_id');
  drop trigger if exists note_catalogue_change on product_tag;
  create trigger note_catalogue_change after insert or update or delete on product_tag
    for each row execute function note_catalogue_change('tag', 'id');`

/** A sale needs only its products' stock read again, and a tag only the products that have it. */
export default async function logSalesAndTagsApart({ container }: ExecArgs): Promise<void> {
  await sql(container, WATCH)
}
