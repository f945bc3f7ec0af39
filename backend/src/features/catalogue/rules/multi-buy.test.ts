import { expect, it } from "vitest"
import { multiBuyFor } from "./multi-buy"
import { product } from "./test-rig"

const ramen = product("ramen", { categoryIds: ["c1", "c2"] })

it.each([
  ["items.product.categories.id", "in", "c2", "3 for 2"],
  ["items.product.categories.id", "ne", "c2", null],
  ["items.product.id", "eq", "udon", null],
  ["product.id", "ne", "udon", "3 for 2"],
  ["items.product.type_id", "in", "food", null],
  ["items.unknown", "in", "ramen", null],
])("weighs the rule %s %s %s", (attribute, operator, value, wording) => {
  const rules = [{ attribute, operator, values: [value] }]
  expect(multiBuyFor(ramen, [{ buy: 2, get: 1, rules }])).toBe(wording)
})

it("promises nothing on a product that cannot be discounted", () => {
  expect(multiBuyFor({ ...ramen, discountable: false }, [{ buy: 2, get: 1, rules: [] }])).toBeNull()
})
