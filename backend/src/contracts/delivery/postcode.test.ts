import { expect, it } from "vitest"
import { normalisePostcode } from "./postcode"

it.each([
  ["m11ae", "M1 1AE"],
  ["B33 8TH", "B33 8TH"],
  ["w1d6jn", "W1D 6JN"],
  ["  ec1a   1bb ", "EC1A 1BB"],
  ["ＣＲ２　６ＸＨ", "CR2 6XH"],
  ["DN55\u00a01PT\u200b", "DN55 1PT"],
])("writes %j as %s", (typed, postcode) => {
  expect(normalisePostcode(typed)).toBe(postcode)
})

it.each(["", "M1", "90210", "ABC1 1AA", "M123 1AA", "M1 1AEX", "M1-1AE"])("refuses %j", (typed) => {
  expect(normalisePostcode(typed)).toBeNull()
})
