import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const WATCH = `
  drop trigger if exists note_catalogue_change on geo_zone;
  create trigger note_catalogue_change after insert or update or delete on geo_zone
    for each row execute function note_catalogue_change('shop', 'id');`

/** The countries of an option's zone decide who is offered it. */
export default async function watchDeliveryZones({ container }: ExecArgs): Promise<void> {
  await sql(container, WATCH)
}
