import fc from "fast-check"
import { expect, it } from "vitest"
import { type BatchMark, LOOSE } from "#contracts/stock/date-mark"
import { ItemBook } from "#features/stock"
import type { HeldVariant } from "#medusa/tables/held-products"
import { readLines } from "../read/test-rig"
import type { Notes } from "./notes"
import { planPackStock } from "./plan-stock"
import { leftToSell, setStock } from "./set-stock"

const CALENDAR = { today: "2027-01-10", useByDays: 3, bestBeforeDays: 3 }
const mark = (code: string, day: string): BatchMark => ({ code, date: { kind: "bestBefore", day } })
const [MARCH, PAST] = [mark("M", "2027-03-01"), mark("P", "2027-01-01")]

/** One pack of a shop, for files to be imported into. */
function shopWith(stock: [BatchMark, number][], reserved = 0) {
  const empty = { itemId: "tin", batches: [], claims: [], supplying: ["shop"], recalls: [] }
  const book = new ItemBook({ ...empty, costPence: null }, CALENDAR, "shop")
  for (const [each, units] of stock) book.receive(each, units, { authorId: null })
  const bookOf = () => new ItemBook({ ...book.stored, batches: book.batches }, CALENDAR, "shop")

  return async (...lines: string[]) => {
    const file = await readLines(...lines)
    const notes: Notes = file
    const level = { itemId: "tin", available: leftToSell(book, reserved), reserved }
    const held = { id: "pack", isCounted: true, stock: level } as HeldVariant
    const setting = { bookOf, keyOf: () => undefined, usedKeys: new Set<string>() }
    const pack = file.products[0]?.variants[0]
    const plan = pack && planPackStock(pack, held, setting, notes)
    if (plan?.wish) setStock(book, plan.wish, reserved, { authorId: null })
    const stocked = book.batches.filter(({ quantity }) => quantity !== 0)
    return {
      isChanged: Boolean(plan?.wish),
      previewed: plan?.stock,
      forSale: leftToSell(book, reserved),
      shelf: stocked.map(({ code, date, quantity }) =>
        `${quantity} ${code} ${date?.day ?? ""}`.trim(),
      ),
      said: [...notes.errors, ...notes.warnings].map(({ message }) => message).join(" "),
    }
  }
}

it.each([
  ["On hand", 8],
  ["Counted", 8],
  ["Stock", 20],
  ["Qty", 20],
])("takes %s of 20, with 12 to pack, as %i for sale", async (heading, forSale) => {
  const outcome = await shopWith([[LOOSE, 15]], 12)(`SKU,${heading}`, "A,20")
  expect(outcome).toMatchObject({ forSale, previewed: forSale })
})

it("says when a count leaves orders short", async () => {
  expect((await shopWith([[LOOSE, 15]], 12)("SKU,On hand", "A,10")).said).toContain("2 short")
})

it("leaves what is off sale out of Stock, and in a count", async () => {
  const stock: [BatchMark, number][] = [
    [PAST, 3],
    [MARCH, 7],
  ]
  expect(await shopWith(stock)("SKU,Stock", "A,5")).toMatchObject({
    shelf: ["3 P 2027-01-01", "5 M 2027-03-01"],
  })
  expect(await shopWith(stock)("SKU,On hand", "A,10")).toMatchObject({ isChanged: false })
})

const INVENTORY = "Handle,Option1 Value,SKU,Location,Available (not editable),On hand (current)"

it.each([
  [["tin,,A,Shop,10,10,30"], 30, /^$/],
  [["tin,,A,Shop,10,10,10"], 10, /^$/],
  [["tin,,A,Shop,10,10,"], 5, /keeps its stock/],
  [["tin,,A,Store,4,4,", "tin,,A,Shop,10,10,30"], 30, /keeps its stock/],
  [["tin,,A,Store,4,4,6", "tin,,A,Shop,10,10,30"], 5, /counts both "Store" and "Shop"/],
])("reads Shopify's inventory rows %j", async (rows, forSale, said) => {
  const outcome = await shopWith([[LOOSE, 5]])(`${INVENTORY},On hand (new)`, ...rows)
  expect(outcome).toMatchObject({ forSale, said: expect.stringMatching(said) })
})

it("takes Shopify's current figure if there is no column for a new one", async () => {
  expect((await shopWith([[LOOSE, 5]])(INVENTORY, "tin,,A,Shop,7,10")).forSale).toBe(10)
})

it("sets an exported figure only if it was edited", async () => {
  const importing = shopWith([[LOOSE, 2]])
  expect(await importing("SKU,Stock,Stock at export", "A,9,9")).toMatchObject({ forSale: 2 })
  expect(await importing("SKU,Stock,Stock at export", "A,12,9")).toMatchObject({
    forSale: 12,
    said: expect.stringContaining("from 9 to 2 since the export"),
  })
})

it("sets the batches that are named in place of undated stock, and keeps the others", async () => {
  const importing = shopWith([
    [LOOSE, 20],
    [MARCH, 7],
  ])
  expect(await importing("SKU,Qty,Lot,BBE", "A,6,X,04/2027", "A,4,Y,1 May 27")).toMatchObject({
    shelf: ["7 M 2027-03-01", "6 X 2027-04-30", "4 Y 2027-05-01"],
    said: expect.stringMatching(/10 fewer.*7 more in other batches/),
  })
  expect((await importing("SKU,Qty,Batch", "A,5,m")).shelf[0]).toBe("5 M 2027-03-01")
})

it("dates the undated stock when a row has no quantity", async () => {
  const importing = shopWith([[LOOSE, 20]])
  expect((await importing("SKU,Best before", "A,1/3/2027")).shelf).toEqual(["20  2027-03-01"])
  expect(await importing("SKU,Best before", "A,1/3/2027")).toMatchObject({
    isChanged: false,
    said: "",
  })
})

it.each([
  [["A,6,X,1/3/27,2/3/27"], "A batch has one date"],
  [["A,6,X,,03/2027"], "has no day"],
  [["A,6,X,31/02/2027,"], "is not a date"],
  [["A,not counted,X,,"], "must be counted"],
  [["A,6,X,1/3/27,", "A,1,x,2027-03-01,"], "the same batch"],
  [["A,6,X,1/3/27,", "A,six,Y,1/4/27,"], "all of this pack's stock is left out"],
  [["A,6,X,3/4/27,", "B,6,Y,3/25/27,"], "month first"],
])("changes no stock for the rows %j", async (rows, cause) => {
  const outcome = await shopWith([[LOOSE, 5]])("SKU,Qty,Batch,Best before,Use by", ...rows)
  expect(outcome).toMatchObject({ shelf: ["5"], said: expect.stringContaining(cause) })
})

it("does what it previews, and nothing the second time", async () => {
  const marks = [
    LOOSE,
    MARCH,
    PAST,
    { ...MARCH, code: "" },
    { code: "M", date: null },
    mark("N", "2027-03-01"),
  ]
  const lots = fc.uniqueArray(fc.tuple(fc.constantFrom(...marks), fc.nat(9)), {
    selector: ([each]) => each,
  })
  const heading = fc.constantFrom("Stock", "On hand")
  const property = fc.asyncProperty(
    lots,
    lots,
    fc.nat(5),
    heading,
    async (stock, named, reserved, figure) => {
      fc.pre(named.length > 0)
      const importing = shopWith(
        stock.filter(([, units]) => units > 0),
        reserved,
      )
      const rows = named.map(([{ code, date }, units]) => `A,${units},${code},${date?.day ?? ""}`)
      const sheet = [`SKU,${figure},Batch,Best before`, ...rows]
      const first = await importing(...sheet)
      if (first.isChanged) expect(first.previewed).toBe(Math.max(0, first.forSale))
      expect(await importing(...sheet)).toMatchObject({ isChanged: false, shelf: first.shelf })
    },
  )
  await fc.assert(property, { seed: 17, numRuns: 400 })
})
