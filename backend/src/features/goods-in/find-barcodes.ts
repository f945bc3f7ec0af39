import type { MedusaContainer } from "@medusajs/framework/types"
import { OWN_BARCODES } from "#medusa/tables/pack-codes"
import { PACKS } from "#medusa/tables/views"
import { sql } from "#platform/sql"

export interface BarcodeMatch {
  packId: string
  /** How many of the pack the code stands for. */
  units: number
}

// An import or Medusa's own screen can give a pack a code that is another's extra one, and then it wins.
const FIND = `
  with asked as (select code, nullif(ltrim(code, '0'), '') as key from unnest(cast(:codes as text[])) as code)
  select distinct on (code) code, pack_id as "packId", units from (
    select asked.code, pack_id, 1 as units, (own.code <> asked.code)::int as rank
    from asked join ${OWN_BARCODES} own on ltrim(own.code, '0') = asked.key
    union all
    select asked.code, pack_id, units, 2 from asked join extra_barcode using (key)
    join ${PACKS} pack on pack.id = pack_id and not pack.deleted
  ) found order by code, rank, pack_id`

/** By each code as it was given, whatever zeros lead it. One that no pack has is left out. */
export async function findBarcodes(
  container: MedusaContainer,
  codes: string[],
): Promise<Map<string, BarcodeMatch>> {
  const rows = await sql<BarcodeMatch & { code: string }>(container, FIND, { codes })
  return new Map(rows.map(({ code, ...match }) => [code, match]))
}
