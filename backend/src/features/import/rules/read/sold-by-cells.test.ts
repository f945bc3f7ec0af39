import { expect, it } from "vitest"
import { readLines } from "./test-rig"

it.each([
  ["Sold by", "Weight", "weight"],
  ["SOLD BY", "per kg", "weight"],
  ["sold_by", "by weight", "weight"],
  ["Priced by", "/KG", "weight"],
  ["Sold by weight", "Y", "weight"],
  ["计价方式", "按重量", "weight"],
  ["Sold by", "Each", ""],
  ["Sold by", "ea.", ""],
  ["Sold by", "per item", ""],
  ["Sold by weight", "N", ""],
  ["Sold by", "", undefined],
  ["Sold by", "-", undefined],
])("reads %s: %s", async (heading, cell, soldBy) => {
  const { products, errors } = await readLines(`Name,Price,${heading}`, `Pork,9,${cell}`)
  expect([errors, products[0].soldBy]).toEqual([[], soldBy])
})

it.each(["100g", "lb", "loose"])(
  "refuses %s, which does not say what the price is for",
  async (cell) => {
    expect(await readLines("Name,Price,Sold by", `Pork,9,${cell}`)).toMatchObject({
      products: [],
      errors: [{ row: 2, column: "Sold by", message: expect.stringContaining("each or weight") }],
    })
  },
)

it("takes a weighed row's price per kg from its own column or cell, and drops a size's 'approx'", async () => {
  const { products, errors, warnings } = await readLines(
    "Name,Size,Price,Price per kg,Sold by",
    "Pork,approx 500g,4.50,9.00,weight",
    "Bass,400 g,£14.50/kg,,weight",
    "Tofu,400 g,2.00,5.00,each",
  )
  expect([...errors, ...warnings]).toEqual([])
  expect(products.flatMap(({ variants }) => variants)).toMatchObject([
    { title: "500g", pricePence: 900 },
    { pricePence: 1450 },
    { pricePence: 200 },
  ])
})
