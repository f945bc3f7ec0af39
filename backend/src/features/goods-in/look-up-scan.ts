import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import {
  describeWrongCheckDigit,
  hasWrongCheckDigit,
  MAX_BARCODE_LENGTH,
  unitInside,
} from "#contracts/goods-in/barcode"
import { readScan } from "#contracts/goods-in/scan"
import type { ScanResult } from "#contracts/goods-in/scan-result"
import { readPackStock } from "#features/stock"
import { SKUS } from "#medusa/tables/pack-codes"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { type BarcodeMatch, findBarcodes } from "./find-barcodes"

/** A shop's own shelf labels often hold the SKU. */
async function findSku(container: MedusaContainer, sku: string): Promise<BarcodeMatch | undefined> {
  const [match] = await sql<BarcodeMatch>(
    container,
    `select pack_id as "packId", 1 as units from ${SKUS} pack where sku = :sku`,
    { sku },
  )
  return match
}

export async function lookUpScan(container: MedusaContainer, text: string): Promise<ScanResult> {
  const scan = readScan(text, londonClock(new Date()).day)
  if ("fault" in scan) throw invalid(scan.fault)
  const unknown: ScanResult = { scan, pack: null, units: 1, likelyPack: null }
  const { code } = scan
  if (!code) return unknown

  const inside = unitInside(code) ?? ""
  const found = await findBarcodes(container, [code, inside])
  const match = found.get(code) ?? (await findSku(container, code))
  if (match)
    return { ...unknown, pack: await readPackStock(container, match.packId), units: match.units }
  // Asked only now, because a pack may have been given such a code on purpose.
  if (hasWrongCheckDigit(code)) throw invalid(describeWrongCheckDigit(code))
  if (code.length > MAX_BARCODE_LENGTH || /^https?:/i.test(code))
    throw invalid("That is not a product's barcode. Look for another on the pack.")
  const likely = found.get(inside)
  return likely
    ? { ...unknown, likelyPack: await readPackStock(container, likely.packId) }
    : unknown
}
