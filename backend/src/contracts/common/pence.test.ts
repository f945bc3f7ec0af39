import fc from "fast-check"
import { expect, it } from "vitest"
import { allocate, sum, toPence } from "./pence"

it("rounds half up, whatever binary arithmetic did to the half", () => {
  expect([1.005, 2.05 * 0.9, 1.0049, -1e-12].map(toPence)).toEqual([101, 185, 100, 0])
})

it("shares evenly when nothing has weight", () => {
  expect(allocate(100, [0, 0, 0])).toEqual([34, 33, 33])
})

it("shares out every penny, each share within a penny of exact", () => {
  const weights = fc.array(fc.nat(100_000), { minLength: 1 }).filter((all) => sum(all) > 0)
  fc.assert(
    fc.property(fc.nat(99_999_999), weights, (pence, weights) => {
      const shares = allocate(pence, weights)
      expect(sum(shares)).toBe(pence)
      shares.forEach((share, at) => {
        expect(Math.abs(share - (pence * weights[at]) / sum(weights))).toBeLessThan(1)
      })
    }),
    { seed: 88, numRuns: 500 },
  )
})
