import { expect, it } from "vitest"
import { slugify } from "./slug"

it.each([
  ["Chocolate & Biscuit", "chocolate-and-biscuit"],
  [" Cook's  Tools! ", "cooks-tools"],
  ["Đậu Phở", "dau-pho"],
  ["酱油", ""],
])("turns %j into %j, and leaves that alone", (name, slug) => {
  expect([slugify(name), slugify(slug)]).toEqual([slug, slug])
})
