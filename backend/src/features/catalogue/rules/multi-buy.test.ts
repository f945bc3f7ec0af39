import { expect, it } from "vitest"
import type { MultiBuy } from "#medusa/tables/promotions"
import { bulkNotes, multiBuyFor, multiBuyWording } from "./multi-buy"
import { mayMeet, withAncestors } from "./promotion-rules"
import { product } from "./test-rig"

const ramen = product("ramen", { categoryIds: ["c1", "c2"] })
const offer: MultiBuy = { buy: 2, get: 1, maxQuantity: 100, budgetPence: null, rules: [] }

it.each([
  ["items.product.categories.id", "in", "c2", true, true],
  ["items.product.categories.id", "ne", "c2", false, false],
  ["items.product.id", "eq", "udon", false, false],
  ["product.id", "ne", "udon", true, true],
  ["items.product.type_id", "in", "food", false, false],
  ["items.product.tags.id", "eq", "hot", false, false],
  ["items.unknown", "ne", "ramen", false, true],
  ["items.product.id", "gt", "1", false, true],
])("weighs the rule %s %s %s", (attribute, operator, value, badged, possible) => {
  const rules = [{ attribute, operator, values: [value] }]
  expect(multiBuyFor(ramen, 240, [{ ...offer, rules }]) !== null).toBe(badged)
  expect(mayMeet(ramen, rules)).toBe(possible)
})

it("counts a product as in every category above its own", () => {
  const parents = { food: null, noodles: "food", ramen: "noodles", udon: "noodles" }
  expect(withAncestors(["ramen", "udon"], parents)).toEqual(["ramen", "udon", "noodles", "food"])
})

it("promises nothing that the product, its limit or the budget rules out", () => {
  const limited = (order_limit: number) => ({ ...ramen, metadata: { order_limit } })
  expect(multiBuyFor({ ...ramen, discountable: false }, 240, [offer])).toBeNull()
  expect(multiBuyFor(limited(2), 240, [offer])).toBeNull()
  expect(multiBuyFor(limited(3), 240, [offer])).toBe(offer)
  expect(multiBuyFor(ramen, 240, [{ ...offer, budgetPence: 239 }])).toBeNull()
  expect(multiBuyFor(ramen, 240, [{ ...offer, budgetPence: 240 }])).not.toBeNull()
})

it.each([
  [2, 1, 1, "3 for 2, once per order"],
  [2, 1, 4, "3 for 2, up to 4 free"],
  [3, 2, 3, "5 for 3, once per order"],
  [2, 1, 100, "3 for 2"],
])("words buy %i, get %i, %i at most", (buy, get, maxQuantity, wording) => {
  expect(multiBuyWording({ ...offer, buy, get, maxQuantity })).toBe(wording)
})

it("gives the cart one note for all the offers", () => {
  expect(bulkNotes([])).toEqual([])
  expect(bulkNotes([offer, { ...offer, maxQuantity: 1 }, { ...offer, buy: 3 }])).toEqual([
    expect.stringMatching(/are 3 for 2 or 4 for 3, .* as the badge says, and 100 at most/),
  ])
})
