import fc from "fast-check"
import { expect, test } from "vitest"
import { aislesOf } from "./aisles"
import type { Described } from "./food-verdict"
import { foodLabelOf } from "./stored-label"

/** `shelves` is such as "Home > Teapots; Sale". */
function isFood(title: string, shelves = "", other: Partial<Described> = {}) {
  const paths = shelves ? shelves.split("; ") : []
  const categories = paths.flatMap((path) =>
    path.split(" > ").map((name, depth, names) => ({
      name,
      id: names.slice(0, depth + 1).join(" > "),
      parentId: names.slice(0, depth).join(" > ") || null,
    })),
  )
  const product = { title, subtitle: null, metadata: {}, keywords: { type: null, tags: [] } }
  return foodLabelOf({ ...product, categoryIds: paths, ...other }, aislesOf(categories)) !== null
}

test.each([
  ["Slimming Tea", "Beauty & Health"],
  ["Dragon Well", "Beauty & Health > Teas"],
  ["Ginseng Extract", "Beauty & Health"],
  ["Liver Cleanser Tea", "Beauty & Health"],
  ["Collagen Drink", "Personal care"],
  ["Vitamin C 1000 mg", "Personal care > Supplements"],
  ["菊花茶", "个人护理"],
  ["Pot Noodle", ""],
  ["Pot Noodle", "Kitchenware"],
  ["Bowl Noodle Soup", "Household"],
  ["Kimchi Big Bowl", ""],
  ["Spicy Big Bowl", "Instant Noodles > Cups & Bowls"],
  ["Self-heating Hot Pot", "Sale"],
  ["Kettle Lightly Salted 150g", ""],
  ["Knife Cut Noodles", ""],
  ["Straight to Wok", ""],
  ["Candle Nuts", ""],
  ["Chocolate Teapot", "Gifts"],
  ["Lipstick", "Sweets"],
  ["Teapot with Jasmine Tea", "Kitchenware"],
  ["Shaoxing Wine in Ceramic Pot", ""],
  ["Soap and Cookies Gift Box", "Beauty"],
  ["Gold Stars", "Cake Decorations"],
  ["Stage 2", "Milk Powder / Baby Care"],
  ["Lucky Box", "Kitchenware; Festivals"],
  ["Zacusca", ""],
  ["Pot Stickers", ""],
  ["Black Pepper Grinder", "Health"],
  ["Kettle Sea Salt", "Health"],
  ["Teriyaki 120 g", "Wok & Stir-fry"],
  ["Ramune", "Drinks > PET Bottles"],
  ["Sushi Making Kit", "Kitchenware"],
  ["Zinc Tablets", "Personal care"],
  ["Face Mask + Collagen Drink", "Beauty"],
])("%s under %j is food", (title, shelves) => expect(isFood(title, shelves)).toBe(true))

test.each([
  ["Shampoo", "Personal care"],
  ["Classic Clean 400 ml", "Personal care; Special Offers"],
  ["Tea Tree Shampoo", ""],
  ["ＳＨＡＭＰＯＯ", ""],
  ["Body Wash with Milk & Honey", "Health & Beauty"],
  ["Green Tea Face Mask", "Beauty & Health"],
  ["Green Tea Face Mask", ""],
  ["Rice Water Cleanser", "Beauty & Health"],
  ["Snail Repair Cream", "Beauty & Health > Skin Care"],
  ["绿茶洗发水", ""],
  ["Rice Cooker 1.8L White", ""],
  ["Rice Cooker", "Cooking"],
  ["Teapot", ""],
  ["Teapot", "Kitchenware > Tea & Coffee"],
  ["Strainer for Tea", "Kitchenware"],
  ["Ramen Bowl and Spoon", "Kitchenware"],
  ["Ceramic Rice Bowl", ""],
  ["Lemon Fresh", "Groceries > Household > Other"],
  ["Adult Tuna 85 g", "Pet Food"],
])("%s under %j is not", (title, shelves) => expect(isFood(title, shelves)).toBe(false))

test("a type counts as a category, and a tag never rules food out alone", () => {
  const typed = (type: string | null, ...tags: string[]) => ({ keywords: { type, tags } })
  expect(isFood("Classic", "", typed("Cosmetics"))).toBe(false)
  expect(isFood("Classic", "Household", typed("Zero-rated"))).toBe(false)
  expect(isFood("Classic", "", typed(null, "skincare"))).toBe(true)
  expect(isFood("Classic", "Household", typed(null, "snacks"))).toBe(true)
  expect(isFood("Green Tea Shampoo", "", typed(null, "green tea"))).toBe(false)
})

test("ingredients outweigh a category, but not a shampoo's name", () => {
  const metadata = { ingredients: "Water, oats" }
  expect(isFood("Classic", "Household", { metadata })).toBe(true)
  expect(isFood("Oat Shampoo", "Household", { metadata })).toBe(false)
})

test("staff's choice, and then a declared allergen, outweigh any name and category", () => {
  const words = fc.oneof(
    fc.constantFrom("Shampoo", "Rice", "Kitchenware", "constructor"),
    fc.string(),
  )
  fc.assert(
    fc.property(words, words, fc.option(fc.boolean()), (title, shelf, chosen) => {
      const label = { isFood: chosen, allergens: { nuts: "contains" } }
      expect(isFood(title, shelf, { metadata: { label } })).toBe(chosen ?? true)
    }),
  )
})
