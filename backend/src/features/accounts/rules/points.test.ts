import { expect, test } from "vitest"
import { pointsEarned, pointsUndone } from "./points"
import { breakDown } from "#features/vat"

const RULE = { perPound: 1, worthPence: 1 }
const invoice = breakDown([{ rate: 20, gross: 12.5, discount: 0 }], 499)

test("only whole pounds of goods earn", () => {
  expect([99, 100, 1299].map((pence) => pointsEarned(pence, RULE))).toEqual([0, 1, 12])
})

test("a refund of goods takes back what they earned and returns their share of what was spent", () => {
  const credit = breakDown([{ rate: 20, gross: 6.25, discount: 0 }], 0)
  const fate = { cancelled: false, goneShare: 0 }
  expect(pointsUndone({ earned: 12, spent: 101 }, invoice, [credit], fate)).toEqual({
    earned: 6,
    spent: 50,
  })
})
