import { describe, expect, test } from "vitest"
import { londonClock } from "#contracts/common/dates"
import { LOOSE } from "#contracts/stock/date-mark"
import { standingOf } from "./batch"
import { markDown } from "../actions/changes"
import { offerOfKit } from "./offer"
import { bookOf, held, mark, offer, order, passDays, receive } from "./test-rig"

describe("a batch that is last on sale on", () => {
  test.each([
    ["a winter's day", "2027-01-10", "2027-01-11T00:00:00Z"],
    ["a summer's day", "2027-07-10", "2027-07-10T23:00:00Z"],
    ["the eve of the clocks going forward", "2027-03-27", "2027-03-28T00:00:00Z"],
    ["the day of 23 hours", "2027-03-28", "2027-03-28T23:00:00Z"],
    ["the eve of the clocks going back", "2027-10-30", "2027-10-30T23:00:00Z"],
    ["the day of 25 hours", "2027-10-31", "2027-11-01T00:00:00Z"],
    ["29 February", "2028-02-29", "2028-03-01T00:00:00Z"],
  ])("%s leaves it at London's midnight, and stays off", (_name, lastDay, midnight) => {
    const day = new Date(Date.parse(lastDay) + 3 * 86_400_000).toISOString().slice(0, 10)
    const { batches, calendar } = bookOf([[mark("A", 9), 1]])
    const at = (ms: number) =>
      standingOf(
        { ...batches[0], date: { kind: "useBy", day } },
        { ...calendar, today: londonClock(new Date(Date.parse(midnight) + ms)).day },
      )
    expect([-7_200_000, -1, 0, 3_600_000, 7_200_000].map(at)).toEqual([
      ...["onSale", "onSale"],
      ...["shortDated", "shortDated", "shortDated"],
    ])
  })
})

test("each kind of date has its own margin", () => {
  const book = bookOf([
    [mark("A", 5), 1],
    [mark("B", 5, "bestBefore"), 2],
  ])
  Object.assign(book.calendar, { useByDays: 6, bestBeforeDays: 0 })
  passDays(book, 5)
  expect(offer(book).units).toBe(2)
  passDays(book, 1)
  expect(offer(book).units).toBe(0)
})

test("the soonest date goes first, though it came last, and the page moves on with it", () => {
  const book = bookOf([
    [mark("LATE", 30), 5],
    [mark("SOON", 10), 3],
  ])
  expect(offer(book)).toMatchObject({ units: 8, date: { day: "2027-03-11" } })
  order(book, "first", 4)
  expect(held(book, "first")).toEqual({ SOON: 3, LATE: 1 })
  expect(offer(book)).toMatchObject({ units: 4, date: { day: "2027-03-31" } })
})

test("no date is promised while some stock has none", () => {
  const book = bookOf([
    [mark("A", 10), 3],
    [LOOSE, 2],
  ])
  expect(offer(book)).toMatchObject({ units: 5, date: null })
  order(book, "first", 2)
  expect(offer(book).date?.day).toBe("2027-03-11")
})

test("an order is never given a date before its promise, or none", () => {
  const book = bookOf([[mark("LATE", 30), 2]])
  order(book, "first", 2)
  receive(book, mark("SOON", 10), 5)
  receive(book, LOOSE, 5)
  book.move(book.batches[0], -1, { reason: "wasted", authorId: null })
  expect(held(book, "first")).toEqual({ LATE: 1 })
  expect(book.claims[0].trouble).toEqual({ lacking: 1, replaceable: 1, shortDated: 0 })
})

test("an order whose batch leaves sale takes a fresher one, or is flagged", () => {
  const book = bookOf([
    [mark("SOON", 3), 4],
    [mark("LATE", 30), 2],
  ])
  order(book, "first", 2)
  order(book, "second", 2)
  passDays(book, 1)
  expect([held(book, "first"), held(book, "second")]).toEqual([{ LATE: 2 }, { SOON: 2 }])
  expect(book.claims.map(({ trouble }) => trouble?.shortDated)).toEqual([undefined, 2])
  passDays(book, 3)
  expect(held(book, "second")).toEqual({})
  expect(book.claims[1].trouble?.lacking).toBe(2)
})

test("an order passes over what would be out of date on arrival, and a kit counts its parts so", () => {
  const book = bookOf([
    [LOOSE, 1],
    [mark("SOON", 4), 3],
    [mark("LATE", 30, "bestBefore"), 4],
  ])
  expect(offer(book).lasting).toEqual([
    { day: "2027-03-05", after: 5 },
    { day: "2027-03-31", after: 1 },
  ])
  expect(offerOfKit([{ offer: offer(book), each: 2 }]).lasting.map(({ after }) => after)).toEqual([
    2, 0,
  ])
  order(book, "slow", 2, { arrivesBy: "2027-03-06" })
  order(book, "quick", 2, { arrivesBy: "2027-03-05" })
  expect([held(book, "slow"), held(book, "quick")]).toEqual([{ "": 1, LATE: 1 }, { SOON: 2 }])
})

test("stock with no dates or batches never holds an order up", () => {
  const book = bookOf([[LOOSE, 1]])
  order(book, "first", 3)
  expect(book.claims[0].trouble).toBeNull()
})

describe("a markdown", () => {
  function reduced(kind: "useBy" | "bestBefore", sellsPastDate = false) {
    const book = bookOf([
      [mark("SOON", 5, kind), 3],
      [mark("LATE", 30, kind), 5],
    ])
    markDown(book, book.batches[0].id, 99, sellsPastDate)
    return book
  }

  test("covers that batch alone, and the rest shows the later date", () => {
    const book = reduced("useBy")
    expect(offer(book)).toMatchObject({
      ...{ units: 5, date: { day: "2027-03-31" } },
      reduced: [{ units: 3, pence: 99, date: { day: "2027-03-06" } }],
    })
    order(book, "bargain", 2, { batchId: book.batches[0].id })
    order(book, "ordinary", 1)
    expect([held(book, "bargain"), held(book, "ordinary")]).toEqual([{ SOON: 2 }, { LATE: 1 }])
    expect(offer(book)).toMatchObject({ units: 4, reduced: [{ units: 1 }] })
  })

  test("outlives a best-before only by choice, and never a use-by", () => {
    const [plain, chosen] = [reduced("bestBefore"), reduced("bestBefore", true)]
    for (const book of [plain, chosen]) passDays(book, 6)
    expect(offer(plain).reduced).toEqual([])
    expect(offer(chosen).reduced).toMatchObject([{ units: 3, pastDate: "already" }])
    expect(() => reduced("useBy", true)).toThrow("never be sold past its use-by")
  })

  test("is not offered inside a kit, which is as scarce and as short-dated as its parts", () => {
    const parts = [
      { offer: offer(reduced("useBy")), each: 2 },
      { offer: offer(bookOf([[mark("A", 20), 9]])), each: 1 },
    ]
    expect(offerOfKit(parts)).toMatchObject({ units: 2, date: { day: "2027-03-21" }, reduced: [] })
  })
})
