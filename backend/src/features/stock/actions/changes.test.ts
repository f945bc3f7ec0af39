import fc from "fast-check"
import { expect, test } from "vitest"
import { sum } from "#contracts/common/pence"
import { LOOSE } from "#contracts/stock/date-mark"
import { standingOf } from "../rules/batch"
import {
  adjustForSale,
  countBatches,
  countShelf,
  markDown,
  sellAtTill,
  wasteBatch,
} from "./changes"
import type { ItemBook } from "../rules/item-book"
import { packUnits, putBack, writeOffMissing } from "../rules/order-moves"
import { unitsIn } from "../rules/plan"
import { certaintyOf } from "#contracts/stock/recalled"
import {
  bookOf,
  held,
  mark,
  offer,
  order,
  passDays,
  receive,
  shelf,
  SIGNED,
} from "../rules/test-rig"

const twoBatches = () =>
  bookOf([
    [mark("SOON", 10), 4],
    [mark("LATE", 30), 6],
  ])
const sale = { packId: "pack", takingsPence: null, countedSince: false }

test("a batch that arrives twice is one, at the average cost", () => {
  const book = bookOf([])
  receive(book, mark("ab1", 10), 10, 100)
  receive(book, mark("AB1", 10), 30, 120)
  expect(book.batches).toMatchObject([{ quantity: 40, costPence: 115 }])
})

test("goods past their use-by, or recalled, are refused at the door", () => {
  const book = bookOf([], [{ by: "batches", batches: [{ code: "L-22", date: null }] }])
  expect(() => receive(book, mark("A", -1), 1)).toThrow("has passed")
  expect(() => receive(book, mark("l22", 50), 1)).toThrow("has been recalled")
  expect(book.movements).toEqual([])
})

test("a count takes a loss from the soonest date, and gives a gain no date", () => {
  const [fewer, more] = [twoBatches(), twoBatches()]
  countShelf(fewer, 5, SIGNED)
  countShelf(more, 12, SIGNED)
  expect([shelf(fewer), shelf(more)]).toEqual([{ LATE: 5 }, { SOON: 4, LATE: 6, "": 2 }])
})

test("a count by batch gives loose stock its date", () => {
  const book = bookOf([[LOOSE, 9]])
  const counted = [
    { batchId: book.batches[0].id, quantity: 0 },
    { ...mark("A", 10), quantity: 9 },
  ]
  countBatches(book, counted, SIGNED)
  expect(shelf(book)).toEqual({ A: 9 })
})

test("the till takes what no order holds, shares out its takings, and may overdraw", () => {
  const book = twoBatches()
  order(book, "first", 3)
  sellAtTill(book, { ...sale, units: 3, takingsPence: 100 }, SIGNED)
  expect(held(book, "first")).toEqual({ SOON: 3 })
  expect(book.movements.slice(2).map(({ takingsPence }) => takingsPence)).toEqual([33, 67])
  sellAtTill(book, { ...sale, units: 8 }, SIGNED)
  expect([shelf(book), book.countCause]).toEqual([
    { "": -1 },
    "The till sold more than was in stock",
  ])
})

test("during a recall, a till's refund and a count's gain stay off sale", () => {
  const book = bookOf([[mark("GOOD", 30), 4]], [{ by: "batches", batches: [mark("BAD", 9)] }])
  sellAtTill(book, { ...sale, units: -2 }, SIGNED)
  countShelf(book, 7, SIGNED)
  expect([book.onShelf, offer(book).units]).toEqual([7, 4])
  expect(book.countCause).toMatch("during a recall")
})

test("a till's sale from before a recall is of the recalled batch, and one of nothing fit is doubted", () => {
  const book = bookOf([], [{ by: "sold", from: "", to: "" }])
  receive(book, mark("BAD", 10), 5)
  receive(book, mark("GOOD", 30), 2)
  book.batches[0].recallId = "recall_0"
  sellAtTill(book, { ...sale, units: 2, at: "2027-03-01T11:00:00Z" }, SIGNED)
  expect([shelf(book), book.countCause]).toEqual([{ BAD: 3, GOOD: 2 }, undefined])
  sellAtTill(book, { ...sale, units: 3, at: "2027-03-01T13:00:00Z" }, SIGNED)
  expect([shelf(book), book.countCause]).toEqual([{ BAD: 2 }, expect.stringMatching("recalled")])
  expect(() => adjustForSale(book, 1, SIGNED)).toThrow("during a recall")
})

test("a recall with no last date refuses deliveries only while it is open", () => {
  const book = bookOf([], [{ by: "dates", from: "2027-03-05", to: "" }])
  expect(() => receive(book, mark("A", 300), 1)).toThrow("has been recalled")
  book.stored.recalls[0].isOpen = false
  receive(book, mark("A", 300), 1)
  expect(offer(book).units).toBe(1)
})

test("what is missing is written off and listed for a count", () => {
  const book = twoBatches()
  const want = order(book, "first", 5)
  writeOffMissing(book, want, 2, { ...SIGNED, reason: "wasted", note: "Missing" })
  expect([book.onShelf, offer(book).units, book.countCause]).toEqual([8, 5, "Missing"])
})

test("a batch that is wasted while an order is packed from it is listed for a count", () => {
  const book = bookOf([
    [mark("A", 10), 2],
    [mark("B", 30), 5],
  ])
  order(book, "sale", 2)
  const [claim] = book.claims
  const picked = structuredClone(claim.holds)
  wasteBatch(book, picked[0].batchId, 1, SIGNED)
  const packing = { units: 2, picked, locationId: "shop", isNamed: false }
  packUnits(book, claim, packing, { ...SIGNED, reason: "sold" })
  expect([book.batch(picked[0].batchId).quantity, book.onShelf]).toEqual([-1, 4])
  expect(book.countCause).toMatch("just run out")
})

test("a return from a line of several batches is taken to be the recalled one", () => {
  const book = twoBatches()
  const [soon, late] = book.batches
  late.recallId = "recall"
  const taken = [soon, late].map(({ id }) => ({ batchId: id, units: 1 }))
  putBack(book, { units: 1, taken, locationId: "shop" }, { ...SIGNED, reason: "returned" })
  expect(shelf(book)).toEqual({ SOON: 4, LATE: 7 })
})

test.each([
  ["its code, however written", { code: "ab 12", date: null }, mark("AB-12", 9), "sure"],
  ["another code", mark("AB12", 9), mark("AB13", 9), null],
  ["its date, where the code was not kept", mark("AB12", 9), mark("", 9), "maybe"],
  ["another date", mark("AB12", 9), mark("", 10), null],
  ["nothing known", mark("AB12", 9), LOOSE, "maybe"],
])("a recall of a batch, against %s", (_name, named, stocked, certainty) => {
  expect(certaintyOf({ by: "batches", batches: [named] }, stocked)).toBe(certainty)
})

const pick = <Item>(items: Item[], index: number) => items[index % items.length]

/** Each gives the units that it should add to the shelf. */
const STEPS: Record<string, (book: ItemBook, units: number, which: number) => number> = {
  receive(book, units, which) {
    const days = Math.round((Date.parse(book.calendar.today) - Date.parse("2027-03-01")) / 864e5)
    const kind = which % 2 ? "useBy" : "bestBefore"
    receive(book, which % 5 ? mark(`B${which}`, days + which, kind) : LOOSE, units)
    return units
  },
  order(book, units) {
    const most = Math.min(units, offer(book).units)
    if (most > 0) order(book, `sale ${book.movements.length} ${book.claims.length}`, most)
    if (most > 0) expect(book.claims.at(-1)?.trouble).toBeNull()
    return 0
  },
  pack(book, _units, which) {
    const claim = pick(book.plan().claims, which)
    if (!claim || unitsIn(claim.holds) < claim.units) return 0
    const { units, holds, notBefore } = claim
    for (const { batchId, date } of holds) {
      expect(standingOf(book.batch(batchId)!, book.calendar)).toMatch(/onSale|shortDated/)
      if (notBefore) expect(date!.day >= notBefore && date!.day >= book.calendar.today).toBe(true)
    }
    const packing = { units, picked: structuredClone(holds), locationId: "shop", isNamed: false }
    packUnits(book, claim, packing, { ...SIGNED, reason: "sold" })
    return -units
  },
  wait: (book, units) => (passDays(book, units), 0),
  count(book, units) {
    const before = book.onShelf
    countShelf(book, units, SIGNED)
    return units - before
  },
  adjust: (book, units, which) => (adjustForSale(book, units - which, SIGNED), units - which),
  till: (book, units) => (sellAtTill(book, { ...sale, units }, SIGNED), -units),
  waste(book, units, which) {
    const batch = pick(book.batches, which)
    if (!batch || batch.quantity < units) return 0
    wasteBatch(book, batch.id, units, SIGNED)
    return -units
  },
  reduce(book, _units, which) {
    const batch = pick(book.batches, which)
    if (batch?.date && standingOf(batch, book.calendar) === "onSale")
      markDown(book, batch.id, 50, batch.date.kind === "bestBefore")
    return 0
  },
  recall(book, _units, which) {
    const batch = pick(book.batches, which)
    if (batch) batch.recallId = "recall"
    return 0
  },
}

test("whatever is done, no unit appears or vanishes, is held twice, or goes out unfit", () => {
  const names = [...Object.keys(STEPS), "receive", "receive", "order", "order", "pack"]
  const step = fc.tuple(fc.constantFrom(...names), fc.integer({ min: 1, max: 9 }), fc.nat(15))
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 40 }), (steps) => {
      const book = bookOf([])
      let expected = 0
      for (const [name, units, which] of steps) {
        expected += STEPS[name](book, units, which)
        const holds = book.plan().claims.flatMap((claim) => claim.holds)
        expect(book.onShelf).toBe(expected)
        for (const { id, quantity } of book.batches) {
          const own = ({ batchId }) => batchId === id
          expect(sum(book.movements.filter(own).map((moved) => moved.quantity))).toBe(quantity)
          expect(unitsIn(holds.filter(own))).toBeLessThanOrEqual(Math.max(0, quantity))
        }
      }
    }),
    { seed: 17 },
  )
})
