import fc from "fast-check"
import { expect, it } from "vitest"
import type { LineChange } from "#contracts/cart/inputs"
import { indexOf, product, storedLine, variant } from "../../catalogue/rules/test-rig"
import { mergeLines, planLineChanges } from "./line-changes"

const index = indexOf(
  product("Miso"),
  product("Tofu", { pack: { stock: 0 } }),
  product("Tea", { pack: { stock: null } }),
  product("Rice", { variants: [variant("small"), variant("sack", { title: "5 kg", stock: 2 })] }),
  product("Pills", {
    metadata: { order_limit: 3 },
    variants: [
      variant("strip", { title: "8 pack" }),
      variant("box", { title: "16 pack", stock: 2 }),
    ],
  }),
)

function plan(held: Record<string, number>, ...changes: [LineChange["action"], number, string][]) {
  const { quantities, refusals } = planLineChanges(
    Object.entries(held).map(([packId, quantity]) => storedLine(packId, quantity)),
    changes.map(([action, quantity, packId]) => ({ action, quantity, packId })),
    index,
  )
  return [Object.fromEntries(quantities), ...refusals]
}

it("applies changes in order, and reports only lines that end up different", () => {
  expect(plan({ Miso: 2 }, ["set", 5, "Miso"], ["take", 1, "Miso"])).toEqual([{ Miso: 4 }])
  expect(plan({ Miso: 2 }, ["add", 1, "Miso"], ["take", 1, "Miso"])).toEqual([{}])
  expect(plan({ Miso: 2, gone: 1 }, ["take", 9, "Miso"], ["set", 0, "gone"])).toEqual([
    { Miso: 0, gone: 0 },
  ])
})

it.each([
  ["sack", { sack: 2 }, "We have only 2 of Rice (5 kg), so your cart has 2."],
  ["Tea", { Tea: 100 }, "An order can have 100 of Tea at most, so your cart has 100."],
  ["Tofu", {}, "Tofu is out of stock."],
  ["gone", {}, "That product is no longer sold."],
])("gives what there is of %s, and says why", (packId, quantities, refusal) => {
  expect(plan({}, ["add", 500, packId])).toEqual([quantities, refusal])
})

it("steps down from what the shopper was shown after stock has fallen", () => {
  expect(plan({ sack: 8 }, ["take", 1, "sack"])).toEqual([{ sack: 1 }])
})

it("shares a product's limit among its sizes, and cuts only the changes that go over", () => {
  const limited = "Pills is limited to 3 per order across all sizes, so"
  expect(plan({}, ["topUp", 9, "strip"], ["topUp", 1, "box"], ["topUp", 2, "Miso"])).toEqual([
    { strip: 3, Miso: 2 },
    `${limited} your cart has 3.`,
    `${limited} there is no room for Pills (16 pack).`,
  ])
  expect(plan({ strip: 3 }, ["take", 1, "strip"], ["set", 2, "box"])).toEqual([
    { strip: 2, box: 1 },
    `${limited} your cart has 1 of Pills (16 pack).`,
  ])
  expect(plan({}, ["add", 3, "box"])[1]).toContain("We have only 2")
})

it("does not bring back a size that a lowered limit had cut", () => {
  expect(plan({ strip: 5, box: 2 }, ["take", 1, "strip"])).toEqual([{ strip: 2, box: 0 }])
})

it("holds two carts that are merged to one limit", () => {
  const { quantities, refusals } = mergeLines(
    [storedLine("strip", 2)],
    [storedLine("box", 2)],
    index,
  )
  expect([[...quantities], refusals]).toEqual([
    [["box", 1]],
    [expect.stringContaining("limited to 3")],
  ])
})

it("refuses a new line in a full cart, but still changes an old one", () => {
  const full = Object.fromEntries(Array.from({ length: 299 }, (_, n) => [`pack${n}`, 1]))
  expect(plan({ ...full, Miso: 1 }, ["add", 1, "Tea"], ["add", 1, "Miso"])).toEqual([
    { Miso: 2 },
    "A cart holds 300 different products at most.",
  ])
})

it("gives the same cart whether presses arrive together or one by one", () => {
  const change = fc.tuple(
    fc.constantFrom("add", "take", "set", "topUp"),
    fc.nat(12),
    fc.constantFrom("Miso", "Tofu", "sack", "gone", "strip", "box"),
  )
  const kept = (held: object) => Object.fromEntries(Object.entries(held).filter(([, n]) => n > 0))
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const oneByOne = changes.reduce(
        (held, each) => kept(Object.assign(held, plan(held, each)[0])),
        {},
      )
      expect(plan({}, ...changes)[0]).toEqual(oneByOne)
      const { strip = 0, box = 0 }: Record<string, number> = oneByOne
      expect(strip + box).toBeLessThanOrEqual(3)
    }),
    { seed: 88 },
  )
})
