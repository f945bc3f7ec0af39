import { describeBatch, LOOSE } from "#contracts/stock/date-mark"
import type { ImportedBatch, ImportedVariant } from "./imported-product"
import type { Row } from "./row"
import { namesBatch, readStockCells } from "./stock-cells"
import { quoted, Unreadable } from "./unreadable"

type StockCells = ReturnType<typeof readStockCells>

function packKey(row: Row): string {
  const named = [row.text("handle") || row.text("title"), row.text("size")]
  const options = row.sheet.options.map(({ value }) => row.at(value))
  return row.text("sku") || row.text("barcode") || JSON.stringify([...named, ...options])
}

function hasFigure({ stock }: StockCells): boolean {
  return stock !== undefined
}

function batchesOf({ batches, row, stock }: StockCells): ImportedBatch[] {
  return batches ?? [{ ...LOOSE, row, quantity: stock ?? undefined }]
}

function addBatch(row: Row, first: ImportedVariant): void {
  const [earlier, added] = [batchesOf(first), batchesOf(readStockCells(row))]
  const names = added.map((batch) => describeBatch(batch).toUpperCase())
  const twin = earlier.find((batch) => names.includes(describeBatch(batch).toUpperCase()))
  if (!row.refused && twin)
    row.refuse(null, `Row ${twin.row} has the same batch of this pack. Add the two together.`)
  if (!row.refused && [...earlier, ...added].some(({ quantity }) => quantity === undefined))
    row.refuse(null, `Row ${first.row} is for the same pack, so each needs a quantity.`)
  if (row.refused) first.refusedBatchRow ??= row.number
  else first.batches = [...earlier, ...added]
}

/** Shopify's inventory lists a pack at every location, and only one of them is being counted. */
function addLocation(row: Row, first: ImportedVariant): void {
  const cells = readStockCells(row)
  if (row.refused || !hasFigure(cells)) return
  if (hasFigure(first)) row.refuse(null, `Row ${first.row} is for the same pack.`)
  else Object.assign(first, cells)
}

/** A pack has one row, unless it has several batches or locations. */
export class FurtherRows {
  private readonly firsts = new Map<string, { row: number; variant?: ImportedVariant }>()
  private countedLocation: string | undefined

  /** Whether the row has been added to an earlier one, or refused for its sake. */
  take(row: Row): boolean {
    const location = row.text("location")
    if (location && hasFigure(readStockCells(row.unreported()))) this.countAt(location)
    const first = this.firsts.get(packKey(row))
    const isBatch = namesBatch(row) || first?.variant?.batches
    if (!first || !(location || isBatch)) return false
    if (!first.variant) row.refuse(null, `Its pack was refused at row ${first.row}.`)
    else if (isBatch) addBatch(row, first.variant)
    else addLocation(row, first.variant)
    return true
  }

  remember(row: Row, variant: ImportedVariant): void {
    const { location, batch, bestBefore, useBy, expiry } = row.sheet.columns
    const key = (location ?? batch ?? bestBefore ?? useBy ?? expiry) && packKey(row)
    if (key && !this.firsts.has(key))
      this.firsts.set(key, { row: row.number, variant: row.refused ? undefined : variant })
  }

  private countAt(location: string): void {
    this.countedLocation ??= location
    if (this.countedLocation === location) return
    throw new Unreadable(
      `The file counts both ${quoted(this.countedLocation)} and ${quoted(location)}, but an import sets the stock of one place. Keep the rows of the one that you sell from.`,
    )
  }
}
