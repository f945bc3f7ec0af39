import { expect, it } from "vitest"
import { readPackSize, unitPrice } from "./pack-size"

it.each([
  ["500 g", 600, "kg"],
  ["1.1KG", 273, "kg"],
  ["5 x 120g", 500, "kg"],
  ["1,5 l", 200, "litre"],
  ["2 litres", 150, "litre"],
  ["75cl", 400, "litre"],
  ["330ml × 6", 152, "litre"],
  ["6 pack", 50, "item"],
  ["8 pieces", 38, "item"],
])("prices %s for £3 at %ip per %s", (size, pence, per) => {
  expect(unitPrice(300, readPackSize(size))).toEqual({ pence, per })
})

it.each(["", "Large", "28 cm", "0 g", "0.0001 g", "1,000 g", "2 constructor"])(
  "gives %j no unit price",
  (size) => {
    expect(unitPrice(300, readPackSize(size))).toBeNull()
  },
)
