import fc from "fast-check"
import { expect, it } from "vitest"
import type { ProductRecord } from "#features/catalogue"
import { indexOf, product, storedLine } from "../../catalogue/rules/test-rig"
import { forExport, priceLine, toCartLine, toTaxedLine } from "./priced-line"
import { reviewLines } from "./review-lines"

function tenOf(record: ProductRecord) {
  const [line] = reviewLines([storedLine(record.id, 10)], indexOf(record)).buyable
  return priceLine(line, record.vat)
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
  const price = { pounds: 2, includesVat: true }
  const line = tenOf(
    product("Miso", { pack: { tiers: [{ from: 10, price, regularPrice: price }] } }),
  )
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

it("takes VAT off an export's price and its old price", () => {
  const line = forExport(tenOf(product("Miso", { pack: { pounds: 1.99, was: 2.4 } })))
  expect(toCartLine(line)).toMatchObject({
    pricePence: 166,
    wasPence: 200,
    totalPence: 1660,
    vatRate: 0,
  })
})

it("prices an export in whole pence, within half a penny of the price less VAT, as no sale", () => {
  const pence = fc.integer({ min: 1, max: 99_999 })
  fc.assert(
    fc.property(pence, fc.constantFrom(0, 5, 20), fc.boolean(), (entered, rate, includesVat) => {
      const vat = { id: null, code: "VAT", name: "VAT", rate }
      const record = product("Miso", { vat, pack: { pounds: entered / 100, includesVat } })
      const { pricePence, totalPence, wasPence } = toCartLine(forExport(tenOf(record)))
      const exact = includesVat ? (entered * 100) / (100 + rate) : entered
      expect(Math.abs(pricePence - exact)).toBeLessThanOrEqual(0.5)
      expect([totalPence, wasPence]).toEqual([10 * pricePence, null])
    }),
    { seed: 5, numRuns: 500 },
  )
})

it("takes the ceiling of weighed goods in whole pence, on the price per kg that this shopper pays", () => {
  const sound = fc.property(
    fc.record({ stepGrams: fc.integer({ min: 20, max: 5000 }), ceilingPercent: fc.nat(50) }),
    fc.integer({ min: 100, max: 20_000 }),
    fc.boolean(),
    fc.boolean(),
    (byWeight, pence, includesVat, isExport) => {
      const price = { pounds: (pence - 50) / 100, includesVat }
      const tiers = [{ from: 10, price, regularPrice: price }]
      const home = tenOf(
        product("Pork", { pack: { pounds: pence / 100, includesVat, byWeight, tiers } }),
      )
      const { weighed, unitPrice, pricePence, totalPence } = toCartLine(
        isExport ? forExport(home) : home,
      )
      const perKg = ((pence - 50) * (includesVat ? 1 : 1.2)) / (isExport ? 1.2 : 1)
      const most = (weighed.perKgPence * byWeight.stepGrams * (100 + byWeight.ceilingPercent)) / 1e5
      expect(Math.abs(weighed.perKgPence - perKg)).toBeLessThan(0.501)
      expect(unitPrice).toEqual({ pence: weighed.perKgPence, per: "kg" })
      expect(Math.abs(pricePence - most)).toBeLessThan(0.501)
      expect(totalPence).toBe(10 * pricePence)
    },
  )
  fc.assert(sound, { seed: 19, numRuns: 200 })
})
