import fc from "fast-check"
import { expect, test } from "vitest"
import { pointsEarned, pointsUndone } from "#features/accounts"
import { creditFor } from "#features/books"
import { breakDown } from "#features/vat"

const RULE = { perPound: 1, worthPence: 1 }
const invoice = breakDown([{ rate: 20, gross: 12.5, discount: 0 }], 499)

test("only whole pounds of goods earn", () => {
  expect([99, 100, 1299].map((pence) => pointsEarned(pence, RULE))).toEqual([0, 1, 12])
})

test("a refund of goods takes back what they earned and returns their share of what was spent", () => {
  const credit = creditFor(invoice, [], 625, 20)
  expect(pointsUndone({ earned: 12, spent: 101 }, invoice, [credit], false)).toEqual({
    earned: 6,
    spent: 50,
  })
})

test("any run of refunds undoes an invoice and its points exactly, and never more", () => {
  const line = fc.record({
    rate: fc.constantFrom(0, 5, 20),
    gross: fc.integer({ min: 1, max: 9999 }).map((pence) => pence / 100),
    discount: fc.constant(0),
  })
  const refund = fc.record({
    share: fc.double({ min: 0, max: 1, noNaN: true }),
    rate: fc.constantFrom(undefined, 0, 20),
  })
  const property = fc.property(
    fc.array(line, { minLength: 1 }),
    fc.nat(999),
    fc.array(refund, { maxLength: 5 }),
    (lines, delivery, refunds) => {
      const sold = breakDown(lines, delivery)
      const points = { earned: pointsEarned(sold.totalPence - delivery, RULE), spent: 77 }
      const credits = []
      let [left, before] = [sold.totalPence, { earned: 0, spent: 0 }]
      for (const { share, rate } of [...refunds, { share: 1, rate: undefined }]) {
        const pence = Math.floor(left * share)
        if (pence === 0) continue
        const credit = creditFor(sold, credits, pence, rate)
        expect(credit.subtotalPence + credit.vatPence + credit.deliveryPence).toBe(pence)
        credits.push(credit)
        left -= pence
        const undone = pointsUndone(points, sold, credits, false)
        expect(undone.earned >= before.earned && undone.spent >= before.spent).toBe(true)
        before = undone
      }
      expect(before).toEqual(points)
      for (const share of sold.rates) {
        const given = credits.flatMap(({ rates }) =>
          rates.filter(({ rate }) => rate === share.rate),
        )
        for (const kind of ["goods", "delivery"]) {
          for (const figure of ["grossPence", "vatPence"]) {
            expect(given.reduce((total, credit) => total + credit[kind][figure], 0)).toBe(
              share[kind][figure],
            )
          }
        }
      }
    },
  )
  fc.assert(property, { seed: 5, numRuns: 500 })
})
