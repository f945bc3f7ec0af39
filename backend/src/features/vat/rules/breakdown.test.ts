import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { formatPence, summaryRows } from "#contracts/common/money"
import { sum, withVat } from "#contracts/common/pence"
import { breakDown, deliveryVatRate } from "./breakdown"

const line = (gross: number, discount = 0, rate = 20) => ({ gross, discount, rate })
const beforeVat = (pounds: number) => withVat({ pounds, includesVat: false }, 20)

describe("the summary: subtotal, discount if any, VAT, delivery and total", () => {
  it.each([
    ["£2.40 with Standard delivery", [line(2.4)], 499, "£2.00 £0.40 £4.99 £7.39"],
    ["£12 less 10%", [line(12, 1.2)], 0, "£10.00 −£1.00 £1.80 £0.00 £10.80"],
    ["£12 with £5 off", [line(12, 5)], 0, "£10.00 −£4.17 £1.17 £0.00 £7.00"],
    ["£10 entered before VAT", [line(beforeVat(10))], 0, "£10.00 £2.00 £0.00 £12.00"],
    ["£2.05 less 10%", [line(2.05, 0.205)], 0, "£1.71 −£0.17 £0.31 £0.00 £1.85"],
    ["£40 of rice and £10 of sweets", [line(40, 0, 0), line(10)], 499, "£48.33 £1.67 £4.99 £54.99"],
    ["an empty basket", [], 0, "£0.00 £0.00 £0.00 £0.00"],
  ])("%s", (_, lines, deliveryPence, shown) => {
    const breakdown = breakDown(lines, deliveryPence)
    const rows = [...summaryRows(breakdown).map(({ pence }) => pence), breakdown.totalPence]
    expect(rows.map(formatPence).join(" ")).toBe(shown)
  })
})

it("rounds the total once, not each line", () => {
  expect(breakDown([line(2.05, 0.205), line(2.05, 0.205)], 0).totalPence).toBe(369)
})

it("lets VAT on delivery follow the goods by value", () => {
  expect(breakDown([line(40, 0, 0), line(10)], 499).rates).toEqual([
    {
      rate: 20,
      goods: { grossPence: 1000, vatPence: 167 },
      delivery: { grossPence: 100, vatPence: 17 },
    },
    {
      rate: 0,
      goods: { grossPence: 4000, vatPence: 0 },
      delivery: { grossPence: 399, vatPence: 0 },
    },
  ])
})

it("still taxes the delivery of goods that are given away", () => {
  expect(deliveryVatRate([line(12, 12)])).toBeCloseTo(20)
  expect(deliveryVatRate([line(0)])).toBeCloseTo(20)
})

it("takes no more off a line than it costs", () => {
  expect(breakDown([line(3, 5), line(4, 0, 0)], 499)).toEqual(
    breakDown([line(3, 3), line(4, 0, 0)], 499),
  )
})

it("holds the pennies together for any basket", () => {
  const anyLine = fc
    .record({
      pence: fc.oneof(fc.nat(9), fc.nat(20_000)),
      quantity: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 999 })),
      includesVat: fc.boolean(),
      rate: fc.constantFrom(0, 5, 20),
      percentOff: fc.oneof(fc.constantFrom(0, 100, 100 / 3), fc.nat(100)),
    })
    .map(({ pence, quantity, includesVat, rate, percentOff }) => {
      const gross = withVat({ pounds: pence / 100, includesVat }, rate) * quantity
      return line(gross, (gross * percentOff) / 100, rate)
    })
  fc.assert(
    fc.property(fc.array(anyLine, { minLength: 1 }), fc.nat(1500), (lines, deliveryPence) => {
      const breakdown = breakDown(lines, deliveryPence)
      const { rates, ...rows } = breakdown
      const exact = 100 * sum(lines.map(({ gross, discount }) => gross - discount)) + deliveryPence

      expect(Math.abs(rows.totalPence - exact)).toBeLessThan(0.500001)
      expect(sum(summaryRows(breakdown).map(({ pence }) => pence))).toBe(rows.totalPence)
      expect(sum(rates.map(({ goods }) => goods.grossPence))).toBe(rows.totalPence - deliveryPence)
      expect(sum(rates.map(({ goods }) => goods.vatPence))).toBe(rows.vatPence)
      expect(sum(rates.map(({ delivery }) => delivery.grossPence))).toBe(deliveryPence)

      const amounts = Object.values(rows)
      for (const { rate, goods, delivery } of rates) {
        for (const { grossPence, vatPence } of [goods, delivery]) {
          amounts.push(grossPence, vatPence)
          expect(vatPence).toBeLessThanOrEqual(rate === 0 ? 0 : grossPence)
          expect(Math.abs(vatPence - (grossPence * rate) / (100 + rate))).toBeLessThan(1.2)
        }
      }
      expect(amounts.filter((pence) => !Number.isInteger(pence) || pence < 0)).toEqual([])
    }),
    { seed: 88, numRuns: 2000 },
  )
})
