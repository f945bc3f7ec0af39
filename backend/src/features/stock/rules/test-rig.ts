import type { BatchMark, DateKind } from "#contracts/stock/date-mark"
import type { RecallScope } from "#contracts/stock/recall-scope"
import { addDays } from "#platform/rules/calendar"
import { receiveGoods } from "../actions/changes"
import { ItemBook } from "./item-book"
import { offerOf, type StockOffer } from "./offer"
import { setClaim, type Want } from "./order-moves"
import { unitsIn } from "./plan"

const TODAY = "2027-03-01"
export const SIGNED = { authorId: "user_1" }

/** Dated so many days from `TODAY`. */
export function mark(code: string, days: number, kind: DateKind = "useBy"): BatchMark {
  return { code, date: { kind, day: addDays(TODAY, days) } }
}

export function receive(book: ItemBook, of: BatchMark, quantity: number, costPence?: number): void {
  receiveGoods(book, { ...of, quantity, supplier: "", costPence: costPence ?? null }, SIGNED)
}

export function bookOf(stock: [BatchMark, number][], scopes: RecallScope[] = []): ItemBook {
  const recalls = scopes.map((scope, index) => ({
    id: `recall_${index}`,
    scope,
    isOpen: true,
    at: `${TODAY}T12:00:00Z`,
  }))
  const book = new ItemBook(
    { itemId: "item", batches: [], claims: [], supplying: ["shop"], costPence: null, recalls },
    { today: TODAY, useByDays: 3, bestBeforeDays: 3 },
    "shop",
  )
  for (const [of, quantity] of stock) receive(book, of, quantity)
  return book
}

export function passDays(book: ItemBook, days: number): void {
  book.calendar.today = addDays(book.calendar.today, days)
  book.plan()
}

export function offer(book: ItemBook): StockOffer {
  return offerOf(book.supplied, book.claims, unitsIn(book.claims), book.calendar)
}

/** As a shopper does, with the date that the page shows. */
export function order(
  book: ItemBook,
  saleId: string,
  units: number,
  { batchId = null, arrivesBy = null }: Partial<Want> = {},
): Want {
  const notBefore = batchId ? null : (offer(book).date?.day ?? null)
  const want = { saleId, packId: "pack", each: 1, notBefore, arrivesBy, batchId }
  setClaim(book, want, units)
  book.plan()
  return want
}

export function shelf(book: ItemBook): Record<string, number> {
  const stocked = book.batches.filter(({ quantity }) => quantity !== 0)
  return Object.fromEntries(stocked.map(({ code, quantity }) => [code, quantity]))
}

export function held(book: ItemBook, saleId: string): Record<string, number> {
  const holds = book.plan().claims.find((claim) => claim.saleId === saleId)?.holds ?? []
  return Object.fromEntries(holds.map(({ code, units }) => [code, units]))
}
