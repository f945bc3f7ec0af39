import { expect, it } from "vitest"
import { withPostcode } from "./with-postcode"

const TYPED = { firstName: "Mei", address: "2 Sample Road", city: "York", postcode: "yo17hh" }

it("drops the street and the town for another district, and keeps the name", () => {
  expect(withPostcode(TYPED, "M1 1AE")).toEqual({
    firstName: "Mei",
    address: "",
    address2: "",
    city: "",
    postcode: "M1 1AE",
  })
})

it.each(["YO1 7HJ", ""])("keeps the street when the postcode becomes %j", (postcode) => {
  expect(withPostcode(TYPED, postcode)).toEqual({ ...TYPED, postcode })
})
