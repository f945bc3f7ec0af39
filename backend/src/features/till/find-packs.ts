import type { MedusaContainer } from "@medusajs/framework/types"
import { findBarcodes } from "#features/goods-in"
import { vatRateOf, vatRates } from "#features/vat"
import { SKUS } from "#medusa/tables/pack-codes"
import { readPackTerms } from "#medusa/tables/pack-terms"
import { catchUpOnTerms } from "#platform/mirrors"
import { sql } from "#platform/sql"
import type { PackMatch } from "./rules/entries"
import type { TillLine } from "./rules/till-line"

async function findSkus(
  container: MedusaContainer,
  codes: string[],
): Promise<Map<string, PackMatch>> {
  const rows = await sql<PackMatch & { sku: string }>(
    container,
    `select sku, pack_id as "packId", 1 as units from ${SKUS} pack where sku = any(:codes)`,
    { codes },
  )
  return new Map(rows.map((row) => [row.sku, row]))
}

/** A till's one column of codes often holds both kinds, so each is tried as the other too. */
export async function readPackFinder(
  container: MedusaContainer,
  lines: TillLine[],
): Promise<(line: TillLine) => PackMatch | undefined> {
  const codes = [...new Set(lines.flatMap(({ barcode, sku }) => [barcode, sku]))].filter(Boolean)
  const [barcodes, skus] = await Promise.all([
    findBarcodes(container, codes),
    findSkus(container, codes),
  ])
  const packIds = [...barcodes.values(), ...skus.values()].map(({ packId }) => packId)
  const [terms] = await Promise.all([readPackTerms(container, packIds), catchUpOnTerms()])
  const rates = vatRates()
  return ({ barcode, sku }) => {
    const match = barcodes.get(barcode) ?? skus.get(sku) ?? skus.get(barcode) ?? barcodes.get(sku)
    const pack = match && terms.get(match.packId)
    return (
      pack && { ...match, stepGrams: pack.stepGrams, vatRate: vatRateOf(pack.product, rates).rate }
    )
  }
}
