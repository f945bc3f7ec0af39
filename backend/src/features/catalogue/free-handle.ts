import type { MedusaContainer } from "@medusajs/framework/types"
import { slugify } from "#platform/rules/slug"
import { sql } from "#platform/sql"

const MAX_STEM_LENGTH = 80

/** The name's slug, numbered if it is taken. Hold a lock until the record is made. */
export async function freeHandle(
  container: MedusaContainer,
  table: "product" | "product_category",
  name: string,
): Promise<string> {
  const stem = slugify(slugify(name).slice(0, MAX_STEM_LENGTH)) || slugify(table.replace("_", " "))
  const rows = await sql<{ handle: string }>(
    container,
    `select handle from ${table} where deleted_at is null and starts_with(handle, :stem)`,
    { stem },
  )
  const taken = new Set(rows.map(({ handle }) => handle))
  let handle = stem
  for (let number = 2; taken.has(handle); number += 1) handle = `${stem}-${number}`
  return handle
}
