import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const INDEX_REFERENCES = `
  do $$
  declare link record;
  begin
    for link in
      select child.relname as child, attname from pg_constraint
      join pg_class child on child.oid = conrelid join pg_class parent on parent.oid = confrelid
      join pg_attribute on attrelid = conrelid and attnum = conkey[1]
      where contype = 'f' and pg_table_is_visible(parent.oid) and parent.relname ~ '^(cart|order)(_|$)'
        and not exists (select from pg_index where indrelid = conrelid and indkey[0] = attnum and indpred is null)
    loop
      execute format('create index if not exists %I on %I (%3$I) where %3$I is not null',
        link.child || '_by_' || link.attname, link.child, link.attname);
    end loop;
  end $$`

/**
 * Medusa's indexes leave out deleted rows, so PostgreSQL cannot use them to follow a foreign key.
 * Without these, taking one line out of a cart reads a table that grows with every order.
 * It must run before the frozen carts are thawed, which deletes an address for each past order.
 */
export default async function indexWhatDeletesCascadeTo({ container }: ExecArgs): Promise<void> {
  await sql(container, INDEX_REFERENCES)
}
