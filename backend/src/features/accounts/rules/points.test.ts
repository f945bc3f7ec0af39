import { expect, test } from "vitest"
import { pointsEarned } from "./points"

const RULE = { perPound: 1, worthPence: 1 }

test("only whole pounds of goods earn", () => {
  expect([99, 100, 1299].map((pence) => pointsEarned(pence, RULE))).toEqual([0, 1, 12])
})
