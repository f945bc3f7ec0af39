import { expect, it } from "vitest"
import type { ProductRecord } from "../catalogue/entry"
import { indexOf, product, storedLine } from "../test-rig"
import { toCartLine, toTaxedLine } from "./priced-line"
import { reviewLines } from "./review-lines"

function tenOf(record: ProductRecord) {
  const [line] = reviewLines([storedLine(record.id, 10)], indexOf(record)).buyable
  return { ...line, price: line.variant.price, discounts: [] }
}

it("sums discounts for the breakdown, and shows the line before them", () => {
  const discounts = [1, 2.5].map((pounds) => ({ promotionId: "p", code: "OFF", pounds }))
  const line = { ...tenOf(product("Miso")), discounts }
  expect(toTaxedLine(line)).toEqual({ rate: 20, gross: 24, discount: 3.5 })
  expect(toCartLine(line)).toMatchObject({ pricePence: 240, wasPence: null, totalPence: 2400 })
})

it("adds VAT to the whole line when prices are entered without it", () => {
  const line = tenOf(product("Miso", { pack: { pounds: 0.99, includesVat: false } }))
  expect(toCartLine(line)).toMatchObject({ pricePence: 119, totalPence: 1188 })
})

it("shows a price for the quantity against the shelf price", () => {
  const line = { ...tenOf(product("Miso")), price: { pounds: 2, includesVat: true } }
  expect(toCartLine(line)).toMatchObject({
    pricePence: 200,
    wasPence: 240,
    unitPrice: { pence: 400 },
  })
})

it("shortens a description to 60 whole characters", () => {
  const shown = (description: string) =>
    toCartLine(tenOf(product("Miso", { description }))).description
  expect(shown("🍜".repeat(60))).toBe("🍜".repeat(60))
  expect(shown("🍜".repeat(61))).toBe(`${"🍜".repeat(60)}…`)
})
