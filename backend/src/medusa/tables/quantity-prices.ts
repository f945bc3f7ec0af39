import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/** The price sets in which some price depends on how many are bought. */
export async function readSetsPricedByQuantity(container: MedusaContainer): Promise<Set<string>> {
  const rows = await sql<{ id: string }>(
    container,
    `select distinct price_set_id as id from price
     where deleted_at is null and (min_quantity is not null or max_quantity is not null)`,
  )
  return new Set(rows.map(({ id }) => id))
}
