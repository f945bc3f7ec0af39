import fc from "fast-check"
import { expect, it } from "vitest"
import { OFFERS, SORTS } from "#contracts/catalogue/listing"
import { ids, indexOf, listing, product, THREE_FOR_TWO } from "./test-rig"

const RUNS = { seed: 88, numRuns: 100 }
const BOXES = { brand: ["Koi", "Lotus", "Tiger"], cuisine: ["Thai", "Korean"], offer: OFFERS }

// Few distinct values, so that every sort is full of ties.
const parts = fc.record({
  title: fc.constantFrom("Rice", "rice", "Rice Noodles"),
  unitsSold: fc.nat(1),
  createdAt: fc.nat(1),
  multiBuy: fc.constantFrom(null, THREE_FOR_TWO),
  metadata: fc.record({
    brands: fc.subarray(BOXES.brand),
    cuisine: fc.constantFrom("", ...BOXES.cuisine),
    promotion: fc.constantFrom("", "bundle", "freeDelivery"),
  }),
  pack: fc.record({
    title: fc.constantFrom("500 g", "1 l", "6 pack", "Large"),
    pounds: fc.constantFrom(1, 2, 150),
    was: fc.constantFrom(1, 3),
    stock: fc.constantFrom(0, 5, null),
  }),
})
const products = fc
  .array(parts, { maxLength: 40, size: "max" })
  .map((all) => all.map((each, n) => product(`p${n}`, each)))

it.each(SORTS)("pages through every product exactly once by %s", (sort) => {
  fc.assert(
    fc.property(products, fc.integer({ min: 1, max: 12 }), (records, limit) => {
      const index = indexOf(...records)
      const search = `sort=${sort}&limit=${limit}&q=${sort === "relevance" ? "rice" : ""}`
      const seen = []
      for (let page = 1; page <= listing(index, "all", search).pageCount; page += 1) {
        seen.push(...ids(listing(index, "all", `${search}&page=${page}`).products))
        // A product that is saved again between two pages must keep its place.
        const saved = index.product(`p${page}`)
        if (saved) index.put(saved)
      }
      expect(seen.sort()).toEqual(ids(records).sort())
    }),
    { ...RUNS, numRuns: 30 },
  )
})

it("counts beside each box what ticking it alone in its group gives", () => {
  const boxes = Object.entries(BOXES).flatMap(([key, values]) =>
    values.map((value) => [key, value]),
  )
  const ticked = fc.subarray([...boxes.map((box) => box.join("=")), "stock=1", "min=2", "max=2"], {
    maxLength: 5,
  })
  fc.assert(
    fc.property(products, ticked, (records, filters) => {
      const index = indexOf(...records)
      const { facets } = listing(index, "all", filters.join("&"))
      const totalWith = (key: string, value: string) => {
        const params = new URLSearchParams(filters.join("&"))
        params.set(key, value)
        return listing(index, "all", params.toString()).total
      }
      const counts = [...facets.brands, ...facets.cuisines, ...facets.offers]
      for (const [key, value] of boxes) {
        const box = counts.find((each) => each.value === value)
        expect(box?.count ?? 0).toBe(totalWith(key, value))
        if (filters.includes(`${key}=${value}`)) expect(box).toBeDefined()
      }
      expect(facets.inStock).toBe(totalWith("stock", "1"))
    }),
    RUNS,
  )
})
