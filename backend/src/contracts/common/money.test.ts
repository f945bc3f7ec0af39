import fc from "fast-check"
import { expect, it } from "vitest"
import { formatPence, formatRoundPence, summaryRows } from "./money"

it("writes pence as British pounds", () => {
  const { format } = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" })
  fc.assert(
    fc.property(fc.integer(), (pence) => {
      expect(formatPence(pence)).toBe(format(pence / 100).replace("-", "−"))
    }),
    { seed: 88, examples: [[0], [5], [-100], [100_000]] },
  )
})

it("drops the pence only from whole pounds", () => {
  expect([5000, 4990].map(formatRoundPence)).toEqual(["£50", "£49.90"])
})

it.each([
  [[20, 0], "VAT (20%)"],
  [[20, 5], "VAT (20% and 5%)"],
  [[0], "VAT (0%)"],
])("names the rates %j as %s, with no row for an absent discount", (rates, label) => {
  const none = { grossPence: 0, vatPence: 0 }
  const rows = summaryRows({
    ...{ subtotalPence: 0, discountPence: 0, vatPence: 0, deliveryPence: 0, totalPence: 0 },
    rates: rates.map((rate) => ({ rate, goods: none, delivery: none })),
  })
  expect(rows.map((row) => row.label)).toEqual(["Subtotal (before VAT)", label, "Delivery"])
})
