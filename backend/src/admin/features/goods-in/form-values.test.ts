import { expect, test } from "vitest"
import { readScan } from "#contracts/goods-in/scan"
import { countDoubts, countFaults, countInput, outcomeOf } from "./count-values"
import { receiptDoubts, scannedQuantity, withScan } from "./receipt-values"
import { quantityFault } from "./typed-values"

const TODAY = "2026-12-31"
const GTIN = "(01)09506000134352"
const BLANK = { quantity: "", kind: "bestBefore", day: "", code: "", costPence: "", supplier: "" }
const scanned = (text: string, units = 1) => ({ scan: readScan(text, TODAY), units })

test.each([
  [GTIN, 1, null],
  [GTIN, 12, 12],
  [`${GTIN}(30)8`, 12, 8],
  ["(02)09506000134352(37)5", 12, 60],
  [`${GTIN}(3103)006000`, 1, 12],
  [`${GTIN}(3103)000750`, 1, null],
])("%s, standing for %i of a 500 g pack, is a quantity of %s", (text, units, quantity) =>
  expect(scannedQuantity(scanned(text, units), "500 g")).toBe(quantity),
)

test("cases of one batch add up, a second barcode adds only its date, and another batch waits", () => {
  const one = withScan(BLANK, scanned(`${GTIN}(10)A1`, 12), "")
  const two = withScan(one, scanned(`${GTIN}(10)a1`, 12), "")
  expect(withScan(two, scanned("(17)270131(37)12"), "")).toMatchObject({
    quantity: "24",
    kind: "useBy",
    day: "2027-01-31",
  })
  expect(withScan(two, scanned(`${GTIN}(10)B2`, 12), "")).toBeNull()
})

test("slips are caught, and an ordinary line is asked nothing", () => {
  for (const typed of ["9506000134352", "00001234"])
    expect(quantityFault(typed, 1)).toMatch(/barcode/)
  for (const typed of ["", "0", "1.5", "-2"]) expect(quantityFault(typed, 1)).not.toBeNull()
  const doubts = (values: object) =>
    receiptDoubts({ ...BLANK, quantity: "24", ...values }, { costPence: 100 }, TODAY)
  expect(doubts({ day: TODAY, code: "L77", costPence: "1.20" })).toEqual([])
  for (const slip of [
    { day: "2026-12-30" },
    { day: "2072-01-01" },
    { quantity: "2400" },
    { costPence: "12" },
    { code: "9506000134352" },
  ])
    expect(doubts(slip)).toHaveLength(1)
})

const batch = (id: string, quantity: number, other = {}) => ({
  id,
  quantity,
  code: "",
  date: null,
  standing: "onSale",
  elsewhere: null,
  ...other,
})
const found = (quantity: string, code = "") => ({
  quantity,
  code,
  kind: "bestBefore",
  day: "2027-06-01",
})

test("what is left for sale leaves out what is sold, recalled or out of date", () => {
  const batches = [batch("a", 10), batch("b", 5, { code: "B", standing: "recalled" })]
  const values = {
    counts: { loose: "9", b: "6" },
    found: [found("3"), { ...found("2"), day: "2026-01-01" }],
  }
  expect(outcomeOf(values, { batches, reserved: 4, stock: 6 }, TODAY)).toEqual({
    total: 20,
    forSale: 8,
  })
  expect(outcomeOf({ ...values, counts: { loose: "9" } }, { batches }, TODAY)).toBeNull()
})

test("stock is hard to count twice", () => {
  const pack = { batches: [batch("a", 20)], reserved: 0 }
  expect(countInput({ counts: { loose: "18" }, found: [] }, pack)).toEqual({
    shelfShown: 20,
    total: 18,
  })
  expect(countDoubts({ counts: { loose: "20" }, found: [found("20")] }, pack, TODAY)).toHaveLength(
    1,
  )
  expect(countDoubts({ counts: { loose: "5" }, found: [found("15")] }, pack, TODAY)).toEqual([])
  expect(
    countFaults({ counts: { loose: "0" }, found: [found("1", "x"), found("1", "X ")] }, pack),
  ).toEqual([["found.1.day", expect.stringContaining("listed above")]])
})
