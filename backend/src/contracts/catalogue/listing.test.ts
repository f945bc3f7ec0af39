import fc from "fast-check"
import { expect, it } from "vitest"
import { readListingQuery, SORTS, writeListingQuery } from "./listing"

const read = (search: string) => readListingQuery(new URLSearchParams(search))

it.each([
  ["", { sort: "popularity", page: 1, limit: 24, minPence: null, maxPence: null, inStock: false }],
  ["q=+rice+", { q: "rice", sort: "relevance" }],
  ["sort=relevance", { sort: "popularity" }],
  ["sort=price-low", { sort: "priceLow" }],
  ["sort=constructor&page=-1&limit=2.5", { sort: "popularity", page: 1, limit: 24 }],
  ["limit=5000", { limit: 100 }],
  ["min=£1.50&max=4,35", { minPence: 150, maxPence: 435 }],
  ["min=1,000&max=1,250.50", { minPence: 100_000, maxPence: 125_050 }],
  ["min=9&max=0", { minPence: 0, maxPence: 900 }],
  ["min=-1&max=1e3", { minPence: null, maxPence: null }],
  ["brand=B&brand=A&brand=B&brand=", { brands: ["A", "B"] }],
  ["offer=bundle&offer=gift&offer=sale&stock=1", { offers: ["sale", "bundle"], inStock: true }],
])("reads ?%s", (search, query) => {
  expect(read(search)).toMatchObject(query)
})

it("bounds the words and the filters, without splitting a character", () => {
  const brands = Array.from({ length: 80 }, (_, n) => `&brand=${n}`).join("")
  const query = read(`q=a${"🍜".repeat(5000)}${brands}`)
  expect([query.q.length, query.q.isWellFormed(), query.brands.length]).toEqual([200, true, 50])
})

it("writes no defaults", () => {
  expect(writeListingQuery(read("sort=popularity&page=1&limit=24")).toString()).toBe("")
})

it("reads back whatever it writes", () => {
  const key = fc.constantFrom(..."q sort page limit min max stock brand cuisine offer".split(" "))
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.nat(99_999).map((pence) => String(pence / 100)),
    fc.constantFrom(...SORTS, "1", "7", "sale", "a ".repeat(150)),
  )
  fc.assert(
    fc.property(fc.array(fc.tuple(key, value)), (pairs) => {
      const query = readListingQuery(new URLSearchParams(pairs))
      expect(read(writeListingQuery(query).toString())).toEqual(query)
    }),
    { seed: 88, numRuns: 1000 },
  )
})
