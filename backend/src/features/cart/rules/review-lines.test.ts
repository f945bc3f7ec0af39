import { expect, it } from "vitest"
import { indexOf, product, storedLine } from "../../catalogue/rules/test-rig"
import { reviewLines } from "./review-lines"
import { summarise } from "./stored-cart"

const index = indexOf(
  product("Miso"),
  product("Nori", { pack: { stock: 2, pounds: 3 } }),
  product("Tofu", { pack: { stock: 0 } }),
)
const lines = ["Miso", "Nori", "Tofu", "Yuzu"].map((packId) => storedLine(packId, 3))

it("says what has changed since each line was added", () => {
  const { notices } = reviewLines(lines, index)
  expect(notices.map(({ message, unavailable }) => [message, unavailable])).toEqual([
    ["We have only 2 of Nori, so your cart has 2.", false],
    ["The price of Nori has changed from £2.40 to £3.00.", false],
    ["Tofu has sold out, so it is not part of your order.", true],
    ["Yuzu is no longer sold, so it is not part of your order.", true],
  ])
})

it("counts only what can be bought, on the cart page and in the header alike", () => {
  const quantities = { Miso: 3, Nori: 2 }
  const { buyable } = reviewLines(lines, index)
  expect(buyable.map(({ pack, quantity }) => [pack.id, quantity])).toEqual(
    Object.entries(quantities),
  )
  expect(summarise(lines, index)).toEqual({ quantities, count: 5, goodsPence: 1320 })
})
