import { expect, it } from "vitest"
import { indexOf, product, storedLine, variant } from "../../catalogue/rules/test-rig"
import { reviewLines } from "./review-lines"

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

it("counts only what can be bought", () => {
  const quantities = { Miso: 3, Nori: 2 }
  const { buyable } = reviewLines(lines, index)
  expect(buyable.map(({ pack, quantity }) => [pack.id, quantity])).toEqual(
    Object.entries(quantities),
  )
})

it("cuts the later sizes of a product whose limit has been lowered", () => {
  const variants = [1, 2, 5].map((kilos) => variant(`rice${kilos}`, { title: `${kilos} kg` }))
  const { buyable, notices } = reviewLines(
    variants.map(({ id }) => storedLine(id, 2)),
    indexOf(product("Rice", { variants, metadata: { order_limit: 3 } })),
  )
  expect(buyable.map(({ quantity, allowance }) => [quantity, allowance.most])).toEqual([
    [2, 2],
    [1, 1],
  ])
  expect(notices.map(({ message, unavailable }) => [message, unavailable])).toEqual([
    ["Rice is limited to 3 per order across all sizes, so your cart has 1 of Rice (2 kg).", false],
    ["Rice is limited to 3 per order across all sizes, so there is no room for Rice (5 kg).", true],
  ])
})
