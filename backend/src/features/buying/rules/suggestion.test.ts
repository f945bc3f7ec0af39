import fc from "fast-check"
import { expect, it, test } from "vitest"
import { rateOfSale, suggestOrder } from "./suggestion"

const DAY_MS = 86_400_000
const loose = (stock: number) => ({ stock, reserved: 0, undated: Math.max(0, stock), leaving: [] })

test("a new line's rate is over the days that it has had, and at least a week", () => {
  expect(rateOfSale(56, 400 * DAY_MS)).toBe(2)
  expect(rateOfSale(20, 9.5 * DAY_MS)).toBe(2)
  expect(rateOfSale(14, 0)).toBe(2)
  expect(rateOfSale(-3, DAY_MS)).toBe(0)
})

it.each([
  { stock: 10, rate: 2, reorderLevel: 5, quantity: 23 },
  { stock: 34, rate: 2, reorderLevel: 5, quantity: 0 },
  { stock: -3, rate: 0, reorderLevel: null, quantity: 3 },
  { stock: 5, rate: 0, reorderLevel: 5, quantity: 1 },
  { stock: 6, rate: 0, reorderLevel: 5, quantity: 0 },
  { stock: 0, rate: 58 / 28, reorderLevel: null, quantity: 29 },
])(
  "$stock at $rate a day, level $reorderLevel: order $quantity",
  ({ stock, quantity, ...rest }) => {
    expect(suggestOrder(loose(stock), { ...rest, days: 14 })).toEqual({ quantity, expiring: 0 })
  },
)

test("stock that will expire because nobody buys it is replaced only to keep a reorder level", () => {
  const cover = { stock: 55, reserved: 0, undated: 0, leaving: [{ units: 55, days: 3 }] }
  const order = (reorderLevel: number | null) =>
    suggestOrder(cover, { rate: 0, days: 14, reorderLevel })
  expect([order(null).quantity, order(6).quantity]).toEqual([0, 6])
})

test("what expires is what selling day by day, soonest first, would leave", () => {
  const small = fc.nat(20)
  const batch = fc.record({ units: small, days: fc.integer({ min: 1, max: 14 }) })
  const property = fc.property(
    small,
    small,
    fc.array(batch),
    fc.nat(5),
    (undated, reserved, leaving, rate) => {
      const shelf = [
        { units: undated, days: Infinity },
        ...leaving.toSorted((a, b) => a.days - b.days),
      ].map((each) => ({ ...each }))
      const stock = shelf.reduce((all, { units }) => all + units, -reserved)
      for (let day = 1; day <= 14; day++) {
        let wanted = rate + (day === 1 ? reserved : 0)
        for (const each of shelf.filter(({ days }) => days >= day)) {
          const taken = Math.min(wanted, each.units)
          each.units -= taken
          wanted -= taken
        }
      }
      const left = shelf.slice(1).reduce((all, { units }) => all + units, 0)
      const cover = { stock, reserved, undated, leaving }
      expect(suggestOrder(cover, { rate, days: 14, reorderLevel: null }).expiring).toBe(left)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 500 })
})
