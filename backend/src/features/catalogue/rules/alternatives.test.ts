import { expect, it } from "vitest"
import { NO_PROFILE } from "#contracts/labels/allergen-profile"
import { emptyLabel, type FoodLabel } from "#contracts/labels/food-label"
import { TextIndex, Vocabulary } from "#features/search"
import { CatalogueIndex } from "./catalogue-index"
import { CategoryTree } from "./category-tree"
import { type ProductRecord, toEntry } from "./entry"
import { productPage } from "./pages"
import { category, NOW, product, variant } from "./test-rig"

const vocabulary = new Vocabulary([
  { thing: "soy sauce", kindOf: "", names: {} },
  { thing: "dark soy sauce", kindOf: "soy sauce", names: { mandarin: ["老抽"] } },
])
const { allergens } = emptyLabel()
const glutenFree: FoodLabel = { ...emptyLabel(), allergens: { ...allergens, gluten: "free" } }

function sauce(id: string, parts: Parameters<typeof product>[1]): ProductRecord {
  return product(id, { categoryIds: ["sauces"], label: emptyLabel(), ...parts })
}

const index = new CatalogueIndex(new TextIndex(() => vocabulary))
index.setCategories(new CategoryTree([category("sauces", "Sauces")]))
for (const record of [
  sauce("gone", { title: "Dark Soy Sauce", pack: { stock: 0 } }),
  sauce("also-gone", { title: "Superior Dark Soy Sauce", pack: { stock: 0 } }),
  sauce("dark", {
    title: "Gold Label",
    subtitle: "老抽",
    categoryIds: [],
    variants: [variant("small", { title: "150 g", pounds: 1 }), variant("dark-500")],
  }),
  sauce("catering", { title: "Soy Sauce", pack: { title: "5 kg", pounds: 20 } }),
  sauce("plain", { title: "Brewed Soy Sauce", label: glutenFree }),
  sauce("oyster", { title: "Oyster Sauce", pack: { pounds: 3 } }),
  sauce("hoisin", { title: "Hoisin", pack: { pounds: 9 } }),
  sauce("wine", { title: "Cooking Wine", metadata: { age_restricted: true } }),
  sauce("dish", { title: "Dipping Dish", label: null }),
])
  index.put(toEntry(record, NOW))

function offered(id: string, profile = NO_PROFILE): string[] {
  return productPage(index, index.product(id)!, profile).alternatives.map(({ pack }) => pack.id)
}

it("offers the same thing, its kin and then its category, each nearest in size and price", () => {
  expect(offered("gone")).toEqual(["dark-500", "plain", "catering", "oyster"])
})

it("keeps to the allergen profile, even one that hides nothing", () => {
  expect(offered("gone", { avoid: ["gluten"], hide: false })).toEqual(["plain"])
})

it("offers nothing for a product in stock", () => {
  expect(offered("plain")).toEqual([])
})
