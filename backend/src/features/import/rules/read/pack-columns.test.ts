import { expect, it } from "vitest"
import { readLines } from "./test-rig"

const read = (heading: string, cell: string) =>
  readLines(`Name,Size,Price,VAT,${heading}`, `Chickpeas,400 g,0.79,0,${cell}`)

it.each([
  ["Drained weight", "240", 240],
  ["Net drained weight", "240g", 240],
  ["Drained wt (kg)", "0.24", 240],
  ["Drained weight (g)", "0.24 kg", 240],
  ["固形物", "２４０克", 240],
  ["Drained", "n/a", null],
  ["Drained", "0", null],
])("reads a column %s with %s", async (heading, cell, drainedGrams) => {
  expect(await read(heading, cell)).toMatchObject({
    errors: [],
    warnings: [],
    products: [{ variants: [{ drainedGrams }] }],
  })
})

it.each([
  ["Order limit", "2", 2],
  ["Max per order", "2.0", 2],
  ["限购", "２", 2],
  ["Purchase limit", "0", null],
  ["Order limit", "No limit", null],
])("reads a column %s with %s", async (heading, cell, orderLimit) => {
  expect(await read(heading, cell)).toMatchObject({ errors: [], products: [{ orderLimit }] })
})

it.each([
  ["Drained weight", "0.24", 'Give a weight such as "240 g"'],
  ["Drained weight", "60%", "is not a number"],
  ["Order limit", "2.5", "is not a whole number from 1 to 999"],
  ["Order limit", "1000", "is not a whole number from 1 to 999"],
])("refuses a column %s with %s", async (column, cell, cause) => {
  expect((await read(column, cell)).errors).toMatchObject([
    { row: 2, column, message: expect.stringContaining(cause) },
  ])
})

it("doubts a drained weight that looks like one tin's of several", async () => {
  const { warnings } = await readLines("Name,Size,Price,VAT,Drained", "Beans,4 x 400 g,3,0,240")
  expect(warnings).toMatchObject([{ message: expect.stringContaining("the whole pack") }])
})
