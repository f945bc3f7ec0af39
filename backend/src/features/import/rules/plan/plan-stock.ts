import { describeBatch } from "#contracts/stock/date-mark"
import type { ItemBook } from "#features/stock"
import type { HeldVariant } from "#medusa/tables/held-products"
import type { ImportedVariant } from "../read/imported-product"
import { faultAt, type Notes } from "./notes"
import { batchesMeant, leftToSell, setStock, type StockWish } from "./set-stock"

/** The shop's stock, for trying a file on. Nothing that is done to these books is stored. */
export interface StockSetting {
  /** An empty one for a pack that has no inventory item yet. */
  bookOf: (itemId: string | undefined) => ItemBook
  /** Names the change that a row of an export asks for. */
  keyOf: (packId: string, pack: ImportedVariant) => string | undefined
  usedKeys: Set<string>
}

export interface StockPlan {
  /** What will be left to sell, if anything changes. Null if it will no longer be counted. */
  stock?: number | null
  wish?: StockWish
  key?: string
  /** The figure was not edited, and the shop's has moved on since. */
  isStale?: boolean
}

/** A batch on an export's row whose figure was not edited is a date for the stock, and no count of it. */
function wishOf(pack: ImportedVariant, isUnedited: boolean): StockWish | undefined {
  const { stock, batches, isShelfCount = false } = pack
  if (batches && isUnedited)
    return { isShelfCount, to: batches.map((batch) => ({ ...batch, quantity: undefined })) }
  const to = batches ?? (isUnedited ? undefined : stock)
  return to === undefined || to === null ? undefined : { isShelfCount, to }
}

function describeCount(book: ItemBook, reserved: number): string {
  const left = leftToSell(book, reserved)
  const outcome = left < 0 ? `those orders are ${-left} short` : `${left} are left for sale`
  return `The shelf will hold ${book.onShelf}. Orders that are not yet packed need ${reserved}, so ${outcome}.`
}

/** Null if the row is refused. */
export function planPackStock(
  pack: ImportedVariant,
  held: HeldVariant | null,
  { bookOf, keyOf, usedKeys }: StockSetting,
  notes: Notes,
): StockPlan | null {
  const { stock, exportedStock, batches = [], isShelfCount, refusedBatchRow } = pack
  const field = batches.length > 0 ? "batches" : isShelfCount ? "isShelfCount" : "stock"
  const warn = (message: string, row = pack.row): void =>
    void notes.warnings.push(faultAt({ ...pack, row }, field, message))
  const refuse = (message: string, row = pack.row): null => {
    notes.errors.push(faultAt({ ...pack, row }, field, message))
    return null
  }
  if (refusedBatchRow) {
    warn(`Row ${refusedBatchRow} was refused, so all of this pack's stock is left out.`)
    return held ? {} : { stock: 0 }
  }
  if (stock === undefined && batches.length === 0) return {}

  const { itemId, available = 0, reserved = 0, isKit, isInDoubt } = held?.stock ?? {}
  const book = bookOf(isKit ? undefined : itemId)
  const figure = isShelfCount && !isKit ? book.onShelf : Math.max(0, available)
  const now = held?.isCounted ? figure : null
  const isExported = held !== null && exportedStock !== undefined && batches.length < 2
  const isUnedited = isExported && stock === exportedStock
  const hasMoved = isExported && now !== exportedStock
  const wish = wishOf(pack, isUnedited)
  if (!wish && isUnedited) return { isStale: hasMoved }
  if (!wish) return held && !held.isCounted ? {} : { stock: null }
  if (isKit && wish.to === now) return {}
  if (isKit) return refuse("This is a kit. Change the stock of its parts.")
  const unclear = batches.find((batch) => batchesMeant(book, batch).length > 1)
  if (unclear)
    return refuse(
      `${describeBatch(unclear)} fits several of this pack's batches. Give both the batch and the date.`,
      unclear.row,
    )

  const key = held && !isUnedited ? keyOf(held.id, pack) : undefined
  const remarks = setStock(book, wish, reserved, { authorId: null })
  const isMoved = book.movements.length > 0
  if (isMoved && key && usedKeys.has(key) && now !== exportedStock) {
    warn(
      `This figure has been imported before, so the stock stays at ${now}. To set it again, empty the cell of its figure at export.`,
    )
    return {}
  }
  if (isMoved && hasMoved && !isUnedited && now !== null && exportedStock !== null)
    warn(
      `The stock has gone from ${exportedStock} to ${now} since the export. Your figure replaces it.`,
    )
  for (const { message, row } of remarks) warn(message, row)
  if (isMoved && isShelfCount && reserved > 0) warn(describeCount(book, reserved))
  const startsCounting = now === null && typeof stock === "number"
  const endsDoubt = isInDoubt && book.countCause === null
  if (!(isMoved || startsCounting || endsDoubt)) return {}
  return { stock: Math.max(0, leftToSell(book, reserved)), wish, key }
}
