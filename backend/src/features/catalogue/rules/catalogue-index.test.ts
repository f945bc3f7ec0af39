import { expect, it } from "vitest"
import { CategoryTree } from "./category-tree"
import { toEntry } from "./entry"
import { category, ids, indexOf, listing, NOW, product, variant } from "./test-rig"

it("forgets a product's old name, slug and packs when it changes, and all when it goes", () => {
  const index = indexOf(product("p", { title: "Miso" }))
  const found = (words: string) => ids(listing(index, "all", `q=${words}`).products)
  expect(found("miso")).toEqual(["p"])

  index.put(
    toEntry(product("p", { title: "Dashi", handle: "dashi", variants: [variant("new")] }), NOW),
  )
  expect([found("miso"), found("dashi")]).toEqual([[], ["p"]])
  expect([index.product("p-slug"), index.pack("p")]).toEqual([undefined, undefined])

  index.remove("p")
  expect([found("dashi"), index.product("dashi"), index.pack("new")]).toEqual([
    [],
    undefined,
    undefined,
  ])
})

it("leaves a slug with the product that took it over", () => {
  const index = indexOf(product("old", { handle: "miso" }), product("new", { handle: "miso" }))
  index.remove("old")
  expect(index.product("miso")?.card.id).toBe("new")
})

it.each([[[]], [["club"]]])(
  "searches by renamed categories and new synonyms at once, for groups %j",
  (groups) => {
    const index = indexOf(product("p", { categoryIds: ["c1"] }))
    const view = index.forGroups(groups)
    const totals = () =>
      ["prawn", "shrimp"].map((words) => listing(view, "all", `q=${words}`).total)
    expect(totals()).toEqual([0, 0])
    index.setCategories(new CategoryTree([category("c1", "Prawn")]))
    expect(totals()).toEqual([1, 0])
    index.setSynonyms([["prawn", "shrimp"]])
    expect(totals()).toEqual([1, 1])
  },
)
