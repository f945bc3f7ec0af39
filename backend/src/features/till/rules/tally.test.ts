import fc from "fast-check"
import { expect, test } from "vitest"
import { sum } from "#contracts/common/pence"
import { LOOSE } from "#contracts/stock/date-mark"
import { ItemBook } from "#features/stock"
import { Entries } from "./entries"
import { type LastCount, Tally } from "./tally"
import { saleTimeOf, type TillLine } from "./till-line"

const now = new Date("2027-07-10T12:00:00Z")
const when = (day: string, time?: string) => saleTimeOf({ day, time }, now)

function bookOf(units: number, mark = LOOSE) {
  const stored = { itemId: "tin", batches: [], claims: [], supplying: ["shop"], recalls: [] }
  const calendar = { today: "2027-07-10", useByDays: 3, bestBeforeDays: 3 }
  const book = new ItemBook({ ...stored, costPence: null }, calendar, "shop")
  book.receive(mark, units, { authorId: null })
  return book
}

function send(book: ItemBook, lines: Partial<TillLine>[], count?: LastCount) {
  const [entries, tally] = [new Entries(), new Tally("till")]
  const blank = { barcode: "1", sku: "", name: "", till: "", receipt: "", when: null }
  for (const line of lines)
    entries.add(
      { ...blank, quantity: 1, takingsPence: null, ...line },
      { packId: "tin", units: 1, stepGrams: lines.some(({ grams }) => grams) ? 500 : null },
    )
  const recorded = new Map()
  for (const { key } of book.movements) {
    const moved = book.movements.filter((each) => each.key === key && each.reason !== "counted")
    recorded.set(key, {
      units: { tin: Math.abs(sum(moved.map(({ quantity }) => quantity))) },
      takingsPence: Math.abs(sum(moved.map(({ takingsPence }) => takingsPence ?? 0))),
      grams: moved.at(-1)?.weight?.grams,
    })
  }
  const lastCounts = new Map(count ? [["tin", count]] : [])
  const carriedGrams = new Map([["tin", book.movements.at(-1)?.weight?.carriedGrams ?? 0]])
  const ledger = { carriedGrams, partsOf: () => [{ itemId: "tin", each: 1 }], bookOf: () => book }
  for (const entry of entries.sorted) tally.enter(entry, { ...ledger, recorded, lastCounts })
  return tally
}

test("however a day's lines are sent in overlapping parts, each counts once", () => {
  const line = fc.record({
    receipt: fc.constantFrom("", "1", "2"),
    when: fc.constantFrom(when("2027-07-09"), when("2027-07-09", "10:00"), when("2027-07-10")),
    quantity: fc.constantFrom(-2, -1, 1, 2, 5),
  })
  const property = fc.property(
    fc.array(line),
    fc.array(fc.tuple(fc.nat(9), fc.nat(9))),
    (drawn, cuts) => {
      const lines = drawn.map((each) => ({ ...each, takingsPence: 99 * Math.abs(each.quantity) }))
      const [book, units] = [bookOf(10), sum(lines.map(({ quantity }) => quantity))]
      for (const cut of cuts) send(book, lines.slice(...cut))
      send(book, lines)
      expect(send(book, lines.toReversed()).packs.size).toBe(0)
      expect(book.onShelf).toBe(10 - units)
      expect(sum(book.movements.map(({ takingsPence }) => takingsPence ?? 0))).toBe(99 * units + 0)
    },
  )
  fc.assert(property, { seed: 17 })
})

test("only the sales after a count come off the shelf", () => {
  const book = bookOf(10)
  const count = { at: "2027-07-09T09:30:00.000Z", isOpening: false }
  const lines = [
    { when: when("2027-07-09", "10:29"), quantity: 4 },
    { when: when("2027-07-09", "10:30") },
  ]
  expect(send(book, lines, count).totals.sold).toBe(5)
  expect([book.onShelf, book.countCause]).toEqual([9, undefined])
  send(book, [{ when: when("2027-07-09") }], count)
  expect([book.onShelf, book.countCause]).toEqual([8, expect.stringContaining("have no times")])
})

test("a sale of a batch that was past its date by then asks for a count", () => {
  const book = bookOf(5, { code: "", date: { kind: "useBy", day: "2027-07-09" } })
  send(book, [{ when: when("2027-07-09"), quantity: 2 }, { when: when("2027-07-10") }])
  expect([book.onShelf, book.countCause]).toEqual([2, expect.stringMatching("past their date")])
})

test("a later total of weighed goods adds its takings, though it adds no step", () => {
  const book = bookOf(10)
  const totals = [1000, 1200, 1200, 1100].map((grams) => ({ grams, takingsPence: grams }))
  for (const total of totals) send(book, [{ ...total, when: when("2027-07-09") }])
  expect(book.onShelf).toBe(8)
  expect(sum(book.movements.map(({ takingsPence }) => takingsPence ?? 0))).toBe(1200)
})

test("the shelf stays within half a step of what was weighed, however the sales are sent", () => {
  const weight = fc.record({
    grams: fc.integer({ min: 1, max: 1500 }),
    quantity: fc.constantFrom(1, 1, -1),
  })
  const property = fc.property(fc.array(weight, { maxLength: 30 }), fc.nat(30), (drawn, cut) => {
    const lines = drawn.map((each, index) => ({ ...each, receipt: `${index + 1}` }))
    const book = bookOf(100)
    for (const line of lines.slice(0, cut)) send(book, [line])
    send(book, lines)
    expect(send(book, lines).packs.size).toBe(0)
    const sold = sum(lines.map(({ grams, quantity }) => grams * quantity))
    expect(Math.abs((100 - book.onShelf) * 500 - sold)).toBeLessThanOrEqual(250)
  })
  fc.assert(property, { seed: 17 })
})
