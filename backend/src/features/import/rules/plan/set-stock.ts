import { sum } from "#contracts/common/pence"
import { DATING_NOTE } from "#contracts/import/report"
import { type BatchMark, describeBatch, LOOSE } from "#contracts/stock/date-mark"
import {
  adjustForSale,
  countBatches,
  countShelf,
  type ItemBook,
  NO_GAIN_IN_RECALL,
  type Signed,
  standingOf,
} from "#features/stock"
import type { ImportedBatch } from "../read/imported-product"

type Batch = ItemBook["batches"][number]

/** What a file asks of one pack's stock. It is worked out against the stock as that stands when it is written. */
export interface StockWish {
  /** Its figures include what is sold and not yet packed. */
  isShelfCount: boolean
  /** The whole pack's figure, or one for each batch. A batch with none names the undated stock. */
  to: number | ImportedBatch[]
}

export interface Remark {
  row?: number
  message: string
}

function unitsOf(batches: Batch[]): number {
  return sum(batches.map(({ quantity }) => quantity))
}

/** Below zero when orders are waiting for more than is fit to sell. */
export function leftToSell(book: ItemBook, reserved: number): number {
  const isOffSale = (batch: Batch): boolean =>
    batch.quantity > 0 && standingOf(batch, book.calendar) !== "onSale"
  return book.onShelf - unitsOf(book.at().filter(isOffSale)) - reserved
}

function isLoose({ code, date }: BatchMark): boolean {
  return !code && !date
}

/** Whether `full` has every code and day that `vague` has. */
function fits(vague: BatchMark, full: BatchMark): boolean {
  return (
    (!vague.code || vague.code.toUpperCase() === full.code.toUpperCase()) &&
    (!vague.date || vague.date.day === full.date?.day)
  )
}

/** A row can leave out the code or the date of a batch that the shop knows both of. */
export function batchesMeant(book: ItemBook, mark: BatchMark): Batch[] {
  if (isLoose(mark)) return []
  const fitting = book
    .at()
    .filter((batch) => batch.quantity !== 0 && fits(mark, batch))
    .filter(({ date }) => !mark.date || mark.date.kind === date?.kind)
  const exact = fitting.filter((batch) => fits(batch, mark))
  return exact.length > 0 ? exact.slice(-1) : fitting
}

function setBatches(
  book: ItemBook,
  rows: ImportedBatch[],
  isShelfCount: boolean,
  signed: Signed,
): Remark[] {
  const isNew = book.batches.length === 0
  const { free } = book.plan()
  const held = (batch: Batch): number =>
    isShelfCount ? 0 : batch.quantity - (free.get(batch.id) ?? batch.quantity)
  const named = rows.map((row) => ({
    row,
    batch: batchesMeant(book, row)[0] ?? book.batchMarked(row),
  }))
  const totals = new Map<Batch, number>()
  for (const { row, batch } of named)
    totals.set(batch, (totals.get(batch) ?? held(batch)) + (row.quantity ?? 0))

  // Stock that the shop knew less about is these same goods, so it must not be counted twice.
  const others = book.at().filter((batch) => batch.quantity !== 0 && !totals.has(batch))
  const replaced = others.filter((batch) => !batch.recallId && rows.some((row) => fits(batch, row)))
  const kept = unitsOf(others) - unitsOf(replaced)
  for (const batch of replaced) totals.set(batch, held(batch))

  const remarks: Remark[] = []
  for (const { row, batch } of named) {
    if (totals.get(batch) === batch.quantity) continue
    if (!isLoose(batch)) {
      batch.supplier ||= row.supplier ?? ""
      batch.costPence ??= row.costPence ?? null
    }
    if (row.quantity && standingOf(batch, book.calendar) !== "onSale") {
      const why = batch.recallId ? "has been recalled" : "is too near its date, or past it"
      remarks.push({ row: row.row, message: `${describeBatch(batch)} ${why}, so it is off sale.` })
    }
  }
  const moving = [...totals].filter(([batch, total]) => total !== batch.quantity)
  const lost = sum(moving.map(([batch, total]) => batch.quantity - total))
  if (lost > 0 && moving.some(([batch]) => isLoose(batch) && replaced.includes(batch)))
    remarks.push({
      message: `These figures replace the stock that has no date, so there will be ${lost} fewer. To keep some, give them a row with no batch or date.`,
    })
  if (kept > 0 && moving.length > 0)
    remarks.push({ message: `The pack has ${kept} more in other batches, which stay as they are.` })

  if (isNew)
    for (const [batch, total] of moving)
      book.move(batch, total, {
        ...signed,
        reason: isLoose(batch) ? "opening" : "received",
        supplier: batch.supplier,
      })
  else {
    const counts = moving.map(([{ id }, quantity]) => ({ batchId: id, quantity }))
    countBatches(book, counts, signed)
  }
  return remarks
}

/** Only once, since stock that comes later may have another date. */
function dateLooseStock(book: ItemBook, row: ImportedBatch, signed: Signed): Remark[] {
  const { quantity } = book.batchMarked(LOOSE)
  const isKnown = book.at().some((batch) => fits(row, batch))
  if (!isKnown && quantity > 0) {
    const note = `${DATING_NOTE}. ${signed.note}`
    const remarks = setBatches(book, [{ ...row, quantity }], true, { ...signed, note })
    book.countCause = undefined
    return remarks
  }
  if (isKnown && quantity <= 0) return []
  const why = isKnown
    ? `The shop knows this batch already, so the ${quantity} with no date stay so`
    : "There is no undated stock to put in this batch"
  return [{ message: `${why}. Give the row a quantity.` }]
}

/** Moves nothing that is right already. Gives what the owner may not expect. */
export function setStock(
  book: ItemBook,
  { to, isShelfCount }: StockWish,
  reserved: number,
  signed: Signed,
): Remark[] {
  if (typeof to !== "number") {
    const [first] = to
    return first && first.quantity === undefined
      ? dateLooseStock(book, first, signed)
      : setBatches(book, to, isShelfCount, signed)
  }
  const left = leftToSell(book, reserved)
  if (to === (isShelfCount ? book.onShelf : Math.max(0, left))) {
    if (isShelfCount) book.countCause = null
  } else if (book.isUnderRecall && to > (isShelfCount ? book.onShelf : left))
    return [{ message: NO_GAIN_IN_RECALL }]
  else if (book.batches.length === 0 && reserved === 0)
    book.move(book.batchMarked(LOOSE), to, { ...signed, reason: "opening" })
  else if (isShelfCount) countShelf(book, to, signed)
  else adjustForSale(book, to - left, signed)
  return []
}
