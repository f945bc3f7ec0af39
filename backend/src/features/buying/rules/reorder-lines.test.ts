import { expect, test } from "vitest"
import type { ListedPack } from "#medusa/tables/every-pack"
import { searchFor } from "./packs"
import { bySupplier, type ReorderFacts, reorderLines } from "./reorder-lines"

const NOW = Date.UTC(2027, 0, 31)

function pack(id: string, other: Partial<ListedPack> = {}): ListedPack {
  return {
    ...{ id, productId: id, typeId: null, productName: id, brand: null, size: "", sku: null },
    ...{
      barcode: null,
      supplier: "",
      deleted: false,
      published: true,
      counted: true,
      backorders: false,
    },
    ...{ createdAt: 0, reorderLevel: null, costPence: null, parts: [{ itemId: id, each: 1 }] },
    ...other,
  }
}

const sold = (id: string, units: number) => ({ id, units, firstAt: NOW })
const linesOf = (facts: Partial<ReorderFacts>) =>
  reorderLines({ packs: [], cover: [], ordered: [], atTill: [], soldOut: [], ...facts }, 14, NOW)

test("a kit is bought as its parts, and the till's sales count", () => {
  const packs = [pack("case", { parts: [{ itemId: "tin", each: 6 }] }), pack("tin")]
  const ordered = [sold("case", 7), sold("tin", 10)]
  expect(linesOf({ packs, ordered, atTill: [sold("tin", 4)] })).toMatchObject([
    { variantId: "tin", soldAWeek: 14, quantity: 28 },
  ])
})

test("only what is counted and sells somewhere is listed, and each item once", () => {
  const packs = [
    pack("draft", { published: false }),
    pack("tillOnly", { published: false }),
    pack("deleted", { deleted: true }),
    pack("uncounted", { counted: false }),
    pack("twin", { parts: [{ itemId: "bought", each: 1 }] }),
    pack("bought", { supplier: "Lotus" }),
  ]
  const lines = linesOf({ packs, atTill: [sold("tillOnly", 2), sold("deleted", 2)] })
  expect(lines.map(({ variantId }) => variantId)).toEqual(["tillOnly", "bought"])
})

test("a supplier is one whatever its capitals, and packs with none come last", () => {
  const packs = ["", "Lotus", "bamboo", "LOTUS"].map((supplier, n) => pack(`p${n}`, { supplier }))
  const groups = bySupplier(linesOf({ packs }))
  expect(groups.map(({ name, lines }) => `${name} ${lines.length}`)).toEqual([
    "bamboo 1",
    "Lotus 2",
    " 1",
  ])
})

test("a search finds words in any order, and a barcode with any zeros", () => {
  const soy = pack("Light Soy", { brand: "Pearl", barcode: "012345678905" })
  const finds = (q: string) => searchFor(q)(soy)
  expect(["soy pearl", "00012345678905", "dark soy"].map(finds)).toEqual([true, true, false])
})

test("days with none to sell do not lower the rate, unless it sold on backorder", () => {
  const packs = [pack("tofu"), pack("rice", { backorders: true })]
  const ordered = packs.map(({ id }) => sold(id, 28))
  const soldOut = packs.map(({ id }) => ({ id, days: 14 }))
  expect(linesOf({ packs, ordered, soldOut })).toMatchObject([{ soldAWeek: 14 }, { soldAWeek: 7 }])
})
