import { expect, it } from "vitest"
import { DEMO_VAT_NUMBER } from "#contracts/vat/vat-number"
import { vatNumberInForce } from "./vat-registration"

it.each([
  ["GB123456782", true],
  ["gb 123 4567 89", true],
  ["banana", false],
  ["N/A", false],
  ["", false],
])("a stored %j is a registration: %s", (stored, registered) => {
  expect(vatNumberInForce(stored, { hasDemoData: false, live: true })).toBe(
    registered ? stored : "",
  )
})

it.each([
  [{ hasDemoData: true, live: false }, DEMO_VAT_NUMBER],
  [{ hasDemoData: true, live: true }, ""],
  [{ hasDemoData: false, live: false }, ""],
])("the demo's number in a shop with %j is %j", (shop, number) => {
  expect(vatNumberInForce(DEMO_VAT_NUMBER, shop)).toBe(number)
})
