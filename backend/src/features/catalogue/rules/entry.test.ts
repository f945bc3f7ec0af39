import { expect, it } from "vitest"
import { metadataList } from "#contracts/catalogue/metadata"
import { toEntry } from "./entry"
import { DAY_MS, NOW, product, variant, THREE_FOR_TWO } from "./test-rig"

const entryOf = (parts: Parameters<typeof product>[1]) => toEntry(product("p", parts), NOW)

it.each([
  [
    { pounds: 10, includesVat: false },
    { pricePence: 1200, wasPence: null },
  ],
  [
    { pounds: 1, was: 3 },
    { wasPence: 300, discountPercent: 66, unitPrice: { pence: 200 } },
  ],
  [
    { pounds: 9.99, was: 10 },
    { wasPence: 1000, discountPercent: null },
  ],
  [
    { pounds: 3, was: 2 },
    { wasPence: null, discountPercent: null },
  ],
  [{ title: "Default variant" }, { size: null, unitPrice: null }],
])("shelves %j", (pack, shown) => {
  expect(entryOf({ pack }).card.pack).toMatchObject(shown)
})

it("shows a reduced size that is in stock, else any in stock, else the first", () => {
  const [soldOut, plain] = [
    variant("soldOut", { stock: 0, was: 9 }),
    variant("plain", { stock: null }),
  ]
  expect(entryOf({ variants: [soldOut, plain, variant("sale", { was: 9 })] }).card.pack.id).toBe(
    "sale",
  )
  expect(entryOf({ variants: [soldOut, plain] })).toMatchObject({
    card: { pack: { id: "plain" } },
    offers: [],
  })
  expect(entryOf({ variants: [soldOut] })).toMatchObject({
    card: { pack: { id: "soldOut" } },
    inStock: false,
  })
})

it("calls a product new for 30 days", () => {
  const isNew = (days: number) => entryOf({ createdAt: NOW - days * DAY_MS }).card.isNew
  expect([29, 30].map(isNew)).toEqual([true, false])
})

it("reads the owner's marks, but believes in a sale only from the price", () => {
  const metadata = { promotion: "FreeDelivery", age_restricted: true }
  expect(entryOf({ metadata, multiBuy: THREE_FOR_TWO, title: " " })).toMatchObject({
    offers: ["freeDelivery", "multiBuy"],
    card: { name: "Unknown Product", ageRestricted: true },
  })
  expect(entryOf({ metadata: { promotion: "sale" } }).offers).toEqual([])
})

it.each([
  ["醤油", "Japanese", "ja"],
  ["酱油", "Korean", "zh"],
  ["라면", "", "ko"],
  ["Phở", "Vietnamese", "vi"],
  ["Sambal", "", null],
])("tells the language of %s", (subtitle, cuisine, language) => {
  expect(entryOf({ subtitle, metadata: { cuisine } }).card.nativeLanguage).toBe(language)
})

it.each([
  [["Rice", " Rice", ""], ["Rice"]],
  ['["Salt, fine", "Rice"]', ["Salt, fine", "Rice"]],
  ["[Organic] rice,salt\nwater", ["[Organic] rice", "salt", "water"]],
  ["Sauce (miso (soya, rice), salt), sugar", ["Sauce (miso (soya, rice), salt)", "sugar"]],
  ["Noodles [wheat, salt], oil", ["Noodles [wheat, salt]", "oil"]],
  ["1) rice, oil (palm\nsalt", ["1) rice", "oil (palm", "salt"]],
  [7, []],
])("reads the list %j", (value, items) => {
  expect(metadataList({ value }, "value")).toEqual(items)
})
