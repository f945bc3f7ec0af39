import fc from "fast-check"
import { expect, it } from "vitest"
import { ALLERGENS, DIETARY_MARKS, emptyLabel } from "#contracts/labels/food-label"
import { sendCsv } from "#platform/csv"
import { EXPORT_COLUMNS, toExportRows } from "./export-rows"
import { type ExportedProduct, toImportedLabel } from "./imported-product"
import { readLines } from "./test-rig"

function exported(products: ExportedProduct[]): string {
  let csv = ""
  const response = { attachment: () => {}, set: () => {}, send: (body: string) => (csv = body) }
  sendCsv(response as never, "products", toExportRows(products), EXPORT_COLUMNS)
  return csv
}

const text = fc.oneof(
  fc.constantFrom(
    "=1+1",
    "'=A1",
    "'tis",
    "-5",
    "@home",
    "0012",
    "1/2",
    "生抽",
    "<b>a</b> &amp;",
    "a > b | c, d\\",
    "Total",
    '="1"',
  ),
  fc.string({ minLength: 1 }).map((typed) => typed.trim() || "x"),
)
const optional = fc.oneof(fc.constant(""), text)
const count = fc.option(fc.integer({ min: 1, max: 99_999 }))
const length = count.map((thousandths) => thousandths && thousandths / 1000)

const label = fc
  .record({
    isFood: fc.option(fc.boolean()),
    allergens: fc.record(
      Object.fromEntries(
        ALLERGENS.map((name) => [
          name,
          fc.constantFrom("contains", "mayContain", "free", "unknown"),
        ]),
      ),
    ),
    nutrition: fc.array(fc.record({ label: text, value: text }), { maxLength: 3 }),
    netQuantity: optional,
    storage: optional,
    origin: optional,
    business: optional,
    alcoholPercent: fc.constantFrom(null, 0, 14.5),
    dietary: fc.subarray([...DIETARY_MARKS]),
  })
  .map((fields) => toImportedLabel({ ...emptyLabel(), ...fields } as never))

const variant = fc.record({
  pricePence: fc.integer({ min: 100, max: 999_999 }),
  sale: fc.option(
    fc.record({
      pence: fc.integer({ min: 1, max: 99 }),
      startsAt: fc.constant(null),
      endsAt: fc.constantFrom(null, "2030-07-01T12:00:00.500Z"),
    }),
  ),
  stock: fc.option(fc.nat(5000)),
  costPence: fc.option(fc.nat(99_999)),
  supplier: optional,
  shelf: optional,
  allowBackorder: fc.boolean(),
  reorderLevel: count,
  drainedGrams: fc.constantFrom(null, 240, 212.5, 226.796),
  weightGrams: count,
  lengthCm: length,
  widthCm: length,
  heightCm: length,
})

const product = fc.record({
  title: text,
  nativeName: optional,
  description: fc.array(text, { maxLength: 3 }).map((lines) => lines.join("\n")),
  status: fc.constantFrom("published", "draft", "proposed", "rejected"),
  vat: fc.constantFrom(0, 5, 20),
  brands: fc.subarray(["Red Gate", "+Plus", "100"]),
  categories: fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { maxLength: 3 }),
  tags: fc.uniqueArray(text, { maxLength: 3 }),
  cuisine: optional,
  promotion: fc.constantFrom("", "bundle", "freeDelivery"),
  temperature: fc.constantFrom("", "ambient", "chilled", "frozen"),
  soldBy: fc.constantFrom("", "weight"),
  ageRestricted: fc.boolean(),
  orderLimit: fc.option(fc.integer({ min: 1, max: 999 })),
  discountable: fc.boolean(),
  pictures: fc.subarray(["/uploads/a.jpg", "https://a.test/w_1,h_2/b.png"]),
  backupUrl: fc.constantFrom("", "https://a.test/c.png"),
  video: fc.constantFrom("", "-B3_dE6-gH9"),
  oldAddresses: fc.subarray(["/products/a", "/?p=4"]),
  ingredients: optional,
  label,
  variants: fc.array(variant, { minLength: 1, maxLength: 3 }),
})

it("reads its own export back with nothing lost", async () => {
  const roundTrip = fc.asyncProperty(
    fc.array(product, { minLength: 1, maxLength: 3 }),
    async (made) => {
      const products = made.map((fields, at) => ({
        ...fields,
        handle: `p-${at}`,
        variants: fields.variants.map((pack, rank) => ({
          ...pack,
          title: ["each", "500 g", "1/2"][rank],
          sku: `00${at}${rank}`,
          barcode: `00123456789${at}${rank}`,
        })),
      }))
      const file = await readLines(exported(products))
      expect(file.errors).toEqual([])
      expect(file.products).toMatchObject(products)
    },
  )
  await fc.assert(roundTrip, { seed: 9, numRuns: 80 })
})

it("marks formulas and long numbers as text", () => {
  const csv = exported([{ handle: "a", title: "=1+1", variants: [{ barcode: "8801043000001" }] }])
  expect(csv).toContain(`"'=1+1"`)
  expect(csv).toContain(`"'8801043000001"`)
})
