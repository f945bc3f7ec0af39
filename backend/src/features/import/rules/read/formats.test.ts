import { describe, expect, it } from "vitest"
import { emptyLabel } from "#contracts/labels/food-label"
import type { VariantFields } from "#medusa/tables/held-products"
import { mergeLabel, sellingPence } from "./imported-product"
import { readLines } from "./test-rig"

describe("Shopify", () => {
  it.each([
    "Handle,Title,Body (HTML),Status,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Variant Taxable,Variant Barcode,Image Src,Image Position",
    "URL handle,Title,Description,Status,Option1 name,Option1 value,SKU,Inventory tracker,Inventory quantity,Price,Compare-at price,Charge tax,Barcode,Product image URL,Image position",
  ])("gathers variants and pictures under %s", async (headings) => {
    const file = await readLines(
      headings,
      "ramen,Ramen 120g,<p>Hot &amp; sour</p><script>x()</script>,archived,Flavour,Beef,R1,shopify,4,1.20,1.50,FALSE,'0012345678905,https://a.test/2,2",
      "ramen,,,,,Kimchi,R2,,0,1.30,,FALSE,,https://a.test/1,1",
      ...[3, 4, 5, 6].map((place) => `ramen,,,,,,,,,,,,,https://a.test/${place},${place}`),
    )
    expect(file).toMatchObject({ format: "shopify", errors: [], warnings: [{ row: 2 }] })
    expect(file.products).toMatchObject([
      {
        description: "Hot & sour",
        status: "draft",
        vat: 0,
        oldAddresses: ["/products/ramen"],
        pictures: [1, 2, 3, 4, 5].map((place) => `https://a.test/${place}`),
        variants: [
          {
            title: "Beef / 120 g",
            barcode: "0012345678905",
            pricePence: 150,
            sale: { pence: 120 },
            stock: 4,
          },
          { title: "Kimchi / 120 g", row: 3, pricePence: 130, sale: null, stock: null },
        ],
      },
    ])
  })
})

describe("WooCommerce", () => {
  it("divides a product's stock among the variations that share it", async () => {
    const { products, warnings } = await readLines(
      "ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)",
      '7,variable,,Bowl,1,7,,,Colour,"Red, Blue, Jade"',
      "8,variation,B1,Bowl - Red,1,parent,3,id:7,Colour,Red",
      "9,variation,B2,Bowl - Blue,1,parent,3,id:7,Colour,Blue",
      "10,variation,B3,Bowl - Jade,1,20,3,id:7,Colour,Jade",
    )
    expect(products[0]?.variants.map(({ stock }) => stock)).toEqual([4, 3, 20])
    expect(warnings).toMatchObject([{ row: 2, message: expect.stringContaining("divided") }])
  })

  it("joins variations to their parents in any order, and skips other types", async () => {
    const { products, errors, warnings } = await readLines(
      "ID,Type,SKU,Name,Tax status,Tax class,In stock?,Stock,Weight (kg),Sale price,Date sale price ends,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)",
      "8,variation,T1,Tea - 50g,taxable,parent,1,,,2,2030-07-01,3,,id:7,Size,50g",
      '7,variable,,Tea &amp; Mint,taxable,zero-rate,1,,.25,,,,"Drinks > Tea, Herbs\\, dried",,Size,"50g, 1kg"',
      "9,variation,T2,Tea - 1kg,taxable,parent,0,,1.1,,,30,,id:7,Size,1kg",
      "10,grouped,G,Set,taxable,,1,,,,,,,,,",
      "11,simple,W,Wok,taxable,,1,5,,,,20,,,Colour,Black",
    )
    expect(errors).toEqual([])
    expect(warnings).toMatchObject([{ row: 5, column: "Type" }])
    expect(products).toMatchObject([
      {
        title: "Tea & Mint",
        vat: 0,
        categories: [["Drinks", "Tea"], ["Herbs, dried"]],
        oldAddresses: ["/product/tea-mint", "/?p=7"],
        variants: [
          { title: "50g", stock: null, weightGrams: 250 },
          { title: "1kg", stock: 0, weightGrams: 1100 },
        ],
      },
      { title: "Wok", vat: null, variants: [{ stock: 5, pricePence: 2000 }] },
    ])
    const tea = products[0]!.variants[0] as VariantFields
    expect(sellingPence(tea, new Date("2030-07-01T22:59:00Z"))).toBe(200)
    expect(sellingPence(tea, new Date("2030-07-01T23:00:00Z"))).toBe(300)
  })
})

it("takes WooCommerce's 0.0 as out of stock", async () => {
  const { products } = await readLines(
    "ID,Type,SKU,In stock?,Stock,Regular price",
    "1,simple,A,0.0,,2",
  )
  expect(products).toMatchObject([{ variants: [{ stock: 0 }] }])
})

describe("a plain sheet", () => {
  it("says nothing of what it has no column for", async () => {
    const { products, warnings } = await readLines("SKU,Price", "A,2.49")
    const at = { row: 2, columns: expect.objectContaining({ pricePence: "Price" }) }
    expect(products).toEqual([{ ...at, variants: [{ ...at, sku: "A", pricePence: 249 }] }])
    expect(warnings).toEqual([])
  })

  it("warns of a column that it does not read", async () => {
    const { warnings } = await readLines("Name,Price,Notes", "Rice,2,B4")
    expect(warnings).toMatchObject([{ column: "Notes" }])
  })

  it.each(["5", "5%", "5.00 %", "0.05", "Reduced", "reduced-rate", "T5"])(
    "reads a VAT of %j as the reduced rate",
    async (cell) => {
      const { products } = await readLines("Name,Price,VAT", `Charcoal,2,${cell}`)
      expect(products).toMatchObject([{ vat: 5 }])
    },
  )

  it.each([
    ["B,Tea,1.00,1,8.80104E+12,0", "Barcode", "scientific notation"],
    ["A,Tea,1.00,1,,0", "SKU", "also on row 2"],
    ["B,Tea,free,1,,0", "Price", "not a number"],
    ["B,Tea,-1,1,,0", "Price", "negative"],
    ["B,Tea,€2,1,,0", "Price", "not in pounds"],
    ["B,Tea,1.00,1.5,,0", "Stock", "whole number"],
    ["B,Tea,1.00,1,,17.5%", "VAT", "Use 0 or 5 or 20"],
    [`B,${"x".repeat(501)},1.00,1,,0`, "Name", "limit is 500"],
    ["B,Tea,2,49,1,,0", null, "more cells"],
  ])("refuses only the bad row (%#)", async (line, column, cause) => {
    const file = await readLines("SKU,Name,Price,Stock,Barcode,VAT", "A,Rice,2.00,1,,0", "", line)
    expect(file.errors).toEqual([{ row: 4, column, message: expect.stringContaining(cause) }])
    expect(file.products).toMatchObject([{ title: "Rice" }])
  })

  it.each([
    "Item,Item Code,Barcode / EAN,Price inc. tax,Qty Available",
    "Item Description,SKU No.,Product Barcode,RRP,SOH",
    "Product Name *,Our code,EAN/UPC,Sale price,Current stock",
    "商品名稱,貨號,條形碼,單價,數量",
  ])("knows the headings %s", async (headings) => {
    const { products } = await readLines(`Price (per kg),${headings}`, "9,Rice,A,01234565,2.49,7")
    const variants = [{ sku: "A", barcode: "01234565", pricePence: 249, stock: 7 }]
    expect(products).toMatchObject([{ title: "Rice", variants }])
  })

  it.each([
    ["Barcode", "N/A", { barcode: null }],
    ["Sale price", "-", { sale: null }],
    ["Stock", "1.20E+01", { stock: 12 }],
    ["Backorders", "1.0", { allowBackorder: true }],
    ["Availability", "Out of stock", { stock: 0 }],
    ["Net weight (g)", "500", { title: "500 g" }],
    ["Sale price,Sale ends", "1,31-Jan-30", { sale: { endsAt: "2030-01-31T23:59:59.000Z" } }],
  ])("reads %s given as %s", async (heading, cell, variant) => {
    const file = await readLines(`Name,Price,${heading}`, `Rice,2,${cell}`)
    expect(file).toMatchObject({ errors: [], products: [{ variants: [variant] }] })
  })

  it("reads 1.234 only when other prices show the decimal mark", async () => {
    expect((await readLines("SKU;Price", "A;1.234")).errors[0]?.message).toContain("could be")
    const { products } = await readLines("SKU;Price", "A;1.234", "B;2,49")
    expect(products[0]?.variants[0]?.pricePence).toBe(123_400)
  })

  it.each(["Price (EUR)", "Price ex VAT", "price_hkd"])("does not sell at %s", async (column) => {
    expect(await readLines(`Name,${column}`, "Rice,2")).toMatchObject({
      format: null,
      errors: [{ column }],
    })
  })

  it("never takes an allergen that goes unmentioned as absent", async () => {
    const { products } = await readLines(
      "SKU,Allergens",
      'A,"Wheat, soy. May contain peanuts"',
      "B,none",
    )
    const [first, second] = products.map(({ label }) => mergeLabel(emptyLabel(), label!).allergens)
    expect(first).toMatchObject({
      gluten: "contains",
      soya: "contains",
      peanuts: "mayContain",
      milk: "unknown",
    })
    expect(second).toEqual(emptyLabel().allergens)
  })
})

it.each([
  ["Variant Taxable", "TRUE", null],
  ["Charge tax", "TRUE", null],
  ["Taxable", "yes", null],
  ["Tax status", "taxable", null],
  ["Variant Taxable", "FALSE", 0],
  ["VATable", "yes", 20],
  ["Zero rated", "no", 20],
])("a few columns with %s of %s state a VAT rate of %s", async (heading, cell, vat) => {
  const { products } = await readLines(`SKU,Name,Price,${heading}`, `R1,Rice,9,${cell}`)
  expect(products).toMatchObject([{ vat }])
})

it.each([
  ["Last day", "31/03/2030", 1],
  ["Dates", "1 Feb - 10 Feb", 1],
  ["Valid through", "2030-03-31", 1],
  ["Valid", "yes", 0],
  ["Date added", "31/03/2020", 0],
])("beside a sale price, a column %s of %s gives %s refusal", async (heading, cell, refusals) => {
  const { errors } = await readLines(`SKU,Price,Sale price,${heading}`, `A,3,2,${cell}`)
  expect(errors).toHaveLength(refusals)
})

it("keeps a pack's shelf where Shopify's count has no bin", async () => {
  const headings = "SKU,Location,Bin name,On hand (current),On hand (new)"
  const { products } = await readLines(headings, "A,Shop,,1,2", "B,Shop,C4,1,2")
  expect(products.map(({ variants }) => variants[0]?.shelf)).toEqual([undefined, "C4"])
})
