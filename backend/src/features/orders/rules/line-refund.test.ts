import fc from "fast-check"
import { expect, test } from "vitest"
import { paidForUnits } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import { breakDown } from "#features/vat"
import { paidByLine } from "./line-refund"

const line = fc.record({
  vatRate: fc.constantFrom(0, 20),
  totalPence: fc.integer({ min: 1, max: 20_000 }),
  percentOff: fc.integer({ min: 0, max: 100 }),
  quantity: fc.integer({ min: 1, max: 9 }),
})

test("refunding every unit singly repays exactly what the goods cost", () => {
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (bought) => {
      const lines = bought.map((it) => ({
        ...it,
        discountPence: (it.totalPence * it.percentOff) / 100,
      }))
      const invoice = breakDown(
        lines.map((it) => ({
          rate: it.vatRate,
          gross: it.totalPence / 100,
          discount: it.discountPence / 100,
        })),
        499,
      )
      const refunds = paidByLine(lines, invoice).flatMap((paidPence, index) => {
        const { quantity } = lines[index]!
        return Array.from({ length: quantity }, (_, missing) =>
          paidForUnits({ paidPence, quantity, missing }, 1),
        )
      })
      expect(Math.min(...refunds)).toBeGreaterThanOrEqual(0)
      expect(sum(refunds)).toBe(invoice.totalPence - 499)
    }),
    { seed: 1 },
  )
})
