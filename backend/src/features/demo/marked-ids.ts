import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/** Every Medusa record that the demo seeds carries this, and is removed by it. */
export const MARK = { metadata: { demo: true } }

/** `condition` may call the record `marked`. */
export async function markedIds(
  container: MedusaContainer,
  table: string,
  condition = "true",
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select id from "${table}" marked
     where metadata ->> 'demo' = 'true' and deleted_at is null and ${condition}`,
  )
  return rows.map(({ id }) => id)
}
