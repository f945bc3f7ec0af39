import { describe, expect, it } from "vitest"
import { indexOf, listing, product, variant } from "./test-rig"
import { suggestions } from "./pages"

const index = indexOf(
  product("jasmine", {
    title: "Jasmine Rice",
    variants: [
      variant("1kg", { title: "1 kg", pounds: 3, sku: "JR-1" }),
      variant("2kg", { title: "2 kg", pounds: 5, was: 6 }),
      variant("5kg", { title: "5 kg", pounds: 10, sku: "JR-5KG", barcode: "012345678905" }),
      variant("10kg", { title: "10 kg", pounds: 15, stock: 0 }),
    ],
  }),
  product("basmati", { title: "Basmati Rice", pack: { title: "2 kg", pounds: 4.5 } }),
  product("cola", { title: "Cola 330ml x 6", pack: { title: "6 x 330 ml", pounds: 30 } }),
  product("roux", {
    title: "Curry Roux",
    variants: [
      variant("mild", { title: "Mild / 200 g", pounds: 40 }),
      variant("hot", { title: "Hot / 200 g", pounds: 40 }),
    ],
  }),
)

function packs(search: string, shelf = "all"): string[] {
  return listing(index, shelf, search).products.map(({ pack }) => pack.id)
}

describe("a search shows the pack that it names", () => {
  it.each([
    ["jasmine rice 5kg", "5kg"],
    ["5 kg rice", "5kg"],
    ["rice 5000g", "5kg"],
    ["rice 5公斤", "5kg"],
    ["jasmin rce 5kg", "5kg"],
    ["5kg", "5kg"],
    ["rice 10kg", "10kg"],
    ["jr-5kg", "5kg"],
    ["JR-1", "1kg"],
    ["0012345678905", "5kg"],
    ["cola 330ml", "cola"],
    ["roux hot 200g", "hot"],
  ])("%s", (query, pack) => {
    expect(packs(`q=${query}`)).toEqual([pack])
    expect(suggestions(index, query).products.map((card) => card.pack.id)).toEqual([pack])
  })

  it("links to that pack, with that pack's badges", () => {
    expect(listing(index, "all", "q=jasmine 5kg").products).toMatchObject([
      { linksToPack: true, promotions: [] },
    ])
    expect(index.product("jasmine")?.card).toMatchObject({
      pack: { id: "2kg" },
      promotions: ["sale"],
    })
  })

  it("offers other sizes when none is the one asked for, and says so", () => {
    expect(listing(index, "all", "q=rice 3kg")).toMatchObject({ total: 2, correctedQuery: "rice" })
  })
})

describe("filters and sorts consider every pack", () => {
  it.each([
    ["min=9&max=12", ["5kg"]],
    ["max=3", ["1kg"]],
    ["min=12&max=20", ["10kg"]],
    ["min=12&max=20&stock=1", []],
    ["q=rice&sort=unitPrice", ["5kg", "basmati"]],
    ["q=rice&sort=unitPrice&max=6", ["basmati", "2kg"]],
    ["q=rice&sort=priceLow", ["1kg", "basmati"]],
    ["q=rice&sort=priceLow&min=4", ["basmati", "2kg"]],
    ["q=rice&sort=priceHigh", ["5kg", "basmati"]],
    ["q=rice 5kg&max=6", []],
    ["offer=sale&sort=priceLow", ["2kg"]],
    ["offer=sale&max=3", []],
  ])("%s", (search, shown) => {
    expect(packs(search)).toEqual(shown)
  })

  it("keeps a reduced pack on the sale's cards", () => {
    expect(packs("sort=unitPrice", "sale")).toEqual(["2kg"])
  })
})
