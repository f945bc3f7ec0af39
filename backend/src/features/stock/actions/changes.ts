import { londonClock } from "#contracts/common/dates"
import { allocate, sum } from "#contracts/common/pence"
import { type BatchMark, describeBatch, describeDate, LOOSE } from "#contracts/stock/date-mark"
import { invalid, Refusal, wrongField } from "#platform/refusal"
import { type Batch, standingOf } from "../rules/batch"
import type { Cause, ItemBook } from "../rules/item-book"

/** `note` says where it was done, if not on a stock screen. */
export type Signed = Pick<Cause, "authorId" | "key" | "note">

export interface Receipt extends BatchMark {
  quantity: number
  supplier: string
  costPence: number | null
}

export function receiveGoods(book: ItemBook, receipt: Receipt, signed: Signed): void {
  const { quantity, supplier, costPence, date } = receipt
  if (book.recallOf(receipt))
    throw wrongField(
      "code",
      `${describeBatch(receipt)} has been recalled. Keep it off the shelf, and tell the supplier.`,
    )
  if (date?.kind === "useBy" && date.day < book.calendar.today)
    throw wrongField(
      "day",
      `${describeDate(date)} has passed. Check the date, or refuse the goods.`,
    )
  book.receive(receipt, quantity, { ...signed, supplier, costPence })
}

/** Units with no date never leave sale, so among dated ones they are a doubt. */
function addUndated(book: ItemBook, batch: Batch, units: number, cause: Cause): void {
  const isAmongDated = book.at().some(({ date, quantity }) => date && quantity > 0)
  book.move(batch, units, cause)
  if (units > 0 && batch.recallId)
    book.countCause = "Stock of unknown batch came in during a recall"
  else if (units > 0 && isAmongDated) book.countCause = "Stock was added with no date"
}

export const NO_GAIN_IN_RECALL =
  "Its stock cannot be raised this way during a recall. Enter a new delivery under Goods in."

/** Moves the figure that is left to sell, so it leaves alone whatever is off sale. */
export function adjustForSale(book: ItemBook, by: number, signed: Signed): void {
  const cause: Cause = { ...signed, reason: "counted" }
  if (by > 0 && book.isUnderRecall) throw invalid(NO_GAIN_IN_RECALL)
  if (by >= 0) return addUndated(book, book.batchMarked(LOOSE), by, cause)
  const onSale = book.at().filter((batch) => standingOf(batch, book.calendar) === "onSale")
  takeFreeFirst(book, onSale, -by, cause)
}

/** So that no order loses its batch while there are units that nobody holds. */
function takeFreeFirst(book: ItemBook, from: Batch[], units: number, cause: Cause): void {
  const { free } = book.plan()
  let wanted = units
  for (const batch of from) {
    const taken = Math.min(wanted, free.get(batch.id) ?? 0)
    if (taken > 0) book.move(batch, -taken, cause)
    wanted -= taken
  }
  book.takeOut(from, wanted, cause)
}

/** Everything on the shelf, with what is sold and not yet packed. A count that agrees is recorded too. */
export function countShelf(book: ItemBook, total: number, signed: Signed): void {
  const cause: Cause = { ...signed, reason: "counted" }
  const stocked = book.at().filter(({ quantity }) => quantity > 0)
  for (const batch of book.at()) {
    const isSettled = stocked.length > 0 && batch.quantity < 0
    if (isSettled) book.move(batch, -batch.quantity, cause)
  }
  const by = total - book.onShelf
  const recalledLast = stocked.toSorted((a, b) => Number(!!a.recallId) - Number(!!b.recallId))
  book.countCause = null
  if (by < 0) book.takeOut(recalledLast, -by, cause)
  else if (by === 0) book.move(stocked[0] ?? book.batchMarked(LOOSE), 0, cause)
  else addUndated(book, book.suspectBatch ?? book.batchMarked(LOOSE), by, cause)
}

/** A batch that is on the screen, or one that was found on the shelf. */
export type CountedBatch = { quantity: number } & ({ batchId: string } | BatchMark)

function requireBatch(book: ItemBook, id: string): Batch {
  const batch = book.batch(id)
  if (batch) return batch
  throw new Refusal({ code: "changed", message: "That batch is no longer here. Look again." })
}

/** Sets each batch that is named, and leaves the others. A batch named twice gets the two together. */
export function countBatches(book: ItemBook, counted: CountedBatch[], signed: Signed): void {
  const totals = new Map<Batch, number>()
  for (const count of counted) {
    const batch = "batchId" in count ? requireBatch(book, count.batchId) : book.batchMarked(count)
    totals.set(batch, (totals.get(batch) ?? 0) + count.quantity)
  }
  for (const [batch, total] of totals)
    book.move(batch, total - batch.quantity, { ...signed, reason: "counted" })
  book.countCause = null
}

export function wasteBatch(book: ItemBook, batchId: string, units: number, signed: Signed): void {
  const batch = requireBatch(book, batchId)
  if (units > batch.quantity)
    throw new Refusal({
      code: "changed",
      message: `Only ${Math.max(0, batch.quantity)} of that batch can be on the shelf. Check your figure.`,
    })
  book.move(batch, -units, { ...signed, reason: "wasted" })
}

/** With no price, it goes back to the ordinary one. */
export function markDown(
  book: ItemBook,
  batchId: string,
  pence: number | null,
  sellsPastDate: boolean,
): void {
  const batch = requireBatch(book, batchId)
  const marked = { ...batch, reducedPence: pence, sellsPastDate: pence !== null && sellsPastDate }
  if (pence !== null) {
    const { date } = batch
    if (!date) throw wrongField("pence", "Only a batch with a date can be marked down")
    if (batch.recallId) throw wrongField("pence", "This batch has been recalled")
    if (sellsPastDate && date.kind === "useBy")
      throw wrongField("sellsPastDate", "Food can never be sold past its use-by date")
    if (standingOf(marked, book.calendar) !== "onSale")
      throw wrongField(
        "pence",
        date.kind === "useBy"
          ? "This batch is too near its use-by date to sell"
          : "This batch has left sale. To sell it, choose to sell it past its best-before date.",
      )
  }
  Object.assign(batch, marked)
}

export interface TillSale extends Pick<Cause, "vatRate" | "weight"> {
  packId: string
  /** Of the item. Below zero for goods that came back. */
  units: number
  takingsPence: number | null
  at?: string
  /** The shelf was counted after the sale, so its figure allows for it already. */
  countedSince: boolean
}

/** From what was fit to sell at the time, which a date or a recall may have overtaken since. */
function takeAsSold(book: ItemBook, units: number, cause: Cause): void {
  const moment = cause.at ? new Date(cause.at) : null
  const calendar = { ...book.calendar, ...(moment && { today: londonClock(moment).day }) }
  const later = book.stored.recalls.filter(({ at }) => moment && new Date(at) > moment)
  const wasFit = (batch: Batch): boolean => {
    const recallId = later.some(({ id }) => id === batch.recallId) ? null : batch.recallId
    return ["onSale", "shortDated"].includes(standingOf({ ...batch, recallId }, calendar))
  }
  const stocked = book.at().filter(({ quantity }) => quantity > 0)
  const fit = stocked.filter(wasFit)
  const sound = Math.min(units, sum(fit.map(({ quantity }) => quantity)))
  takeFreeFirst(book, fit, sound, cause)
  book.takeOut(stocked, units - sound, cause)
  if (sound < units && fit.length < stocked.length)
    book.countCause = "The till sold goods that were recalled or past their date"
}

/** It has happened, so it is never refused. A till names no batch, so the soonest is taken to have gone. */
export function sellAtTill(book: ItemBook, sale: TillSale, signed: Signed): void {
  const { units, takingsPence, countedSince, ...kept } = sale
  const cause: Cause = { ...signed, ...kept, reason: units > 0 ? "sold" : "returned" }
  const first = book.movements.length
  if (units > 0) takeAsSold(book, units, cause)
  else {
    // Bringing them back is what a recall's notice asks.
    const batch = book.suspectBatch ?? book.fit().find(({ quantity }) => quantity > 0)
    book.move(batch ?? book.batchMarked(LOOSE), -units, cause)
  }

  const moved = book.movements.slice(first)
  const shares = allocate(
    Math.abs(takingsPence ?? 0),
    moved.map(({ quantity }) => Math.abs(quantity)),
  )
  for (const [index, movement] of moved.entries()) {
    if (takingsPence !== null) movement.takingsPence = Math.sign(units) * (shares[index] ?? 0)
    const batch = book.batch(movement.batchId)
    const note = "A later count had allowed for this sale"
    if (batch && countedSince)
      book.move(batch, -movement.quantity, { ...signed, note, at: sale.at, reason: "counted" })
  }
  if (units > 0 && sum(book.at().map(({ quantity }) => Math.min(0, quantity))) < 0)
    book.countCause = "The till sold more than was in stock"
}
