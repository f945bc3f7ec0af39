import { expect, it } from "vitest"
import { indexOf, product, storedLine } from "../../catalogue/rules/test-rig"
import { spendablePoints } from "./points"
import { reviewLines } from "./review-lines"

const miso = product("Miso")
const [line] = reviewLines([storedLine("Miso", 1)], indexOf(miso)).buyable
const lines = [{ ...line, price: line.variant.price, vat: miso.vat, discounts: [] }]

it.each([
  [48, 0, 48],
  [235, 499, 235],
  [235, 0, 210],
  [900, 0, 240],
  [900, 499, 240],
])("of %i points, with delivery at %ip, £2.40 of goods takes %i", (balance, delivery, taken) => {
  expect(spendablePoints(balance, lines, delivery, { perPound: 1, worthPence: 1 })).toBe(taken)
})
