import { expect, it } from "vitest"
import { stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import { toEntry, toMemberEntry } from "./entry"
import { NOW, product, THREE_FOR_TWO } from "./test-rig"

const byWeight = { stepGrams: 500, ceilingPercent: 10 }
const at = (pounds: number) => ({ pounds, includesVat: true })
const pork = (pack = {}, rest = {}) =>
  toEntry(product("Pork", { pack: { pounds: 9, byWeight, ...pack }, ...rest }), NOW)

it.each([
  ["500 g", 500],
  ["approx. 1.2kg", 1200],
  ["~500g", 500],
  ["500 g (approx)", 500],
  ["约500克", 500],
  ["Skin on / about 400 g", 400],
  ["400-600 g", null],
  ["500 ml", null],
  ["per kg", null],
  ["each", null],
])("reads the size %s as a step of %s g", (size, grams) => {
  expect(stepGramsOf(size)).toBe(grams)
})

it("prices a sale, a member and a markdown per kg, each with its own ceiling", () => {
  expect(pork({ was: 10 }).card.pack).toMatchObject({
    ...{ pricePence: 495, wasPence: 550, discountPercent: 10 },
    ...{ unitPrice: { pence: 900, per: "kg" }, weighed: { perKgPence: 900, stepGrams: 500 } },
  })
  const trade = pork({ groupPrices: { trade: { price: at(8), regularPrice: at(8) } } })
  expect(toMemberEntry(trade, ["trade"]).card.pack).toMatchObject({
    pricePence: 440,
    weighed: { perKgPence: 800 },
  })
  const lot = { batchId: "b", pence: 600, units: 2, date: { kind: "useBy", day: "2026-06-03" } }
  expect(pork({ reduced: [lot] }).clearance[0].pack).toMatchObject({
    ...{ pricePence: 330, wasPence: 495 },
    weighed: { perKgPence: 600 },
  })
})

it("words its deals per kg", () => {
  const tiers = [{ from: 4, price: at(8), regularPrice: at(8) }]
  expect(pork({ tiers }, { multiBuy: THREE_FOR_TWO }).card.pack.deals).toEqual([
    { terms: "3 for 2", unitPrice: { pence: 600, per: "kg" } },
    { terms: "£8.00/kg for 4 or more", unitPrice: null },
  ])
})
