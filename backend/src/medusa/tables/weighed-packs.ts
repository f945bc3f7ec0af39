import type { MedusaContainer } from "@medusajs/framework/types"
import { stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import { sql } from "#platform/sql"

/** The step of each of these packs that is sold by weight, whether or not it is on sale. */
export async function readStepGrams(
  container: MedusaContainer,
  packIds: string[],
): Promise<Map<string, number | null>> {
  const rows = await sql<{ id: string; title: string }>(
    container,
    `select v.id, v.title from product_variant v join product p on p.id = v.product_id
     where v.id = any(:packIds) and lower(trim(p.metadata ->> 'sold_by')) = 'weight'`,
    { packIds },
  )
  return new Map(rows.map(({ id, title }) => [id, stepGramsOf(title)]))
}
