import type { MedusaContainer } from "@medusajs/framework/types"
import { stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import { sql } from "#platform/sql"

interface PackTerms {
  product: { id: string; typeId: string | null }
  /** Set if it is sold by weight. */
  stepGrams: number | null
}

/** How each of these packs is sold and taxed, whether or not it is on sale. */
export async function readPackTerms(
  container: MedusaContainer,
  packIds: string[],
): Promise<Map<string, PackTerms>> {
  type Row = PackTerms["product"] & { packId: string; title: string; isWeighed: boolean | null }
  const rows = await sql<Row>(
    container,
    `select v.id as "packId", v.title, p.id, p.type_id as "typeId",
       lower(trim(p.metadata ->> 'sold_by')) = 'weight' as "isWeighed"
     from product_variant v join product p on p.id = v.product_id where v.id = any(:packIds)`,
    { packIds },
  )
  return new Map(
    rows.map(({ packId, title, isWeighed, ...product }) => [
      packId,
      { product, stepGrams: isWeighed ? stepGramsOf(title) : null },
    ]),
  )
}
