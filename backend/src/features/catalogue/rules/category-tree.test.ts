import { expect, it } from "vitest"
import { CategoryTree } from "./category-tree"
import { category, ids } from "./test-rig"

it("gives every category its own slug, and the older namesake the plain one", () => {
  const names = { c2: "Tea", c1: "Tea", c3: "茶", c4: "All" }
  const tree = new CategoryTree(Object.entries(names).map(([id, name]) => category(id, name)))
  expect(tree.menu().map(({ slug }) => slug)).toEqual(["tea-c2", "tea", "category-c3", "all-c4"])
})

it("finds a category by id or by any spelling of its slug, with its path", () => {
  const tree = new CategoryTree([category("c2", "Nuts & Seeds", "c1"), category("c1", "Snacks")])
  expect(tree.find("Nuts--and--Seeds")).toBe(tree.find("c2"))
  expect(ids(tree.find("c2")?.path ?? [])).toEqual(["c1", "c2"])
})

it("hides the children of a hidden category, and keeps offers out of the menu only", () => {
  const tree = new CategoryTree([
    category("c1", "Tea", "hidden"),
    category("c2", "Limited Time Offers"),
  ])
  expect([ids(tree.all()), tree.menu()]).toEqual([["c2"], []])
})
