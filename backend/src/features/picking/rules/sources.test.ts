import { expect, test } from "vitest"
import { batchFault } from "#contracts/picking/rules"
import { ItemBook } from "#features/stock"
import { batchesTaken, kitFault, shelfStockOf, spareSource } from "./sources"

const TODAY = "2026-07-01"
const mark = (code: string) => ({ code, date: null })

/** Twelve of each batch. */
function sourceOf(itemId: string, each: number, codes: string[]) {
  const batches = codes.map((code) => ({
    ...{ id: code, itemId, locationId: "shop", ...mark(code), quantity: 12, supplier: "" },
    ...{ costPence: null, reducedPence: null, sellsPastDate: false },
    recallId: code === "BAD" ? "recall" : null,
  }))
  const stored = { itemId, batches, claims: [], supplying: ["shop"], costPence: null, recalls: [] }
  const calendar = { today: TODAY, useByDays: 3, bestBeforeDays: 3 }
  return spareSource(new ItemBook(stored, calendar, "shop"), each, undefined)
}

const recorded = (sources, code: string) =>
  batchesTaken(sources, [{ mark: mark(code), units: 1 }]).map((one) => [
    one.batchId,
    one.code,
    one.units,
  ])

test("a case is judged and recorded by its own label", () => {
  const sources = [sourceOf("tin", 6, ["A", "B", "BAD"])]
  const stock = shelfStockOf(sources, 1, TODAY)!
  expect(stock.take[0]).toMatchObject({ code: "A", units: 2 })
  expect(batchFault(stock, mark("BAD"))).toMatch(/recalled/)
  expect(recorded(sources, "B")).toEqual([["B", "B", 6]])
  expect(recorded(sources, "UNBOOKED")).toEqual([["A", "UNBOOKED", 6]])
})

test("a kit's label speaks for the part that has that batch", () => {
  const sources = [sourceOf("tin", 1, ["A", "B", "BAD"]), sourceOf("jar", 2, ["J"])]
  expect(kitFault(sources, [{ mark: mark("BAD"), units: 1 }])).toMatch(/recalled/)
  expect(recorded(sources, "B")).toEqual([
    ["B", "B", 1],
    ["J", "J", 2],
  ])
})
