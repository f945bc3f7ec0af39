import { expect, it } from "vitest"
import { formatUnitPrice } from "../common/money"
import { drainedWeightFault } from "./drained-weight"
import { unitPrice } from "./unit-price"

const shown = (pence: number, title: string, drainedWeight: string | null = null): string =>
  formatUnitPrice(unitPrice(pence, { title, drainedWeight }))

it.each([
  [300, "500 g", "£6.00/kg"],
  [300, "1.1KG", "£2.73/kg"],
  [300, "5 x 120g", "£5.00/kg"],
  [300, "2 litres", "£1.50/litre"],
  [300, "75cl", "£4.00/litre"],
  [300, "330ml × 6", "£1.52/litre"],
  [300, "6 pack", "50.0p/item"],
  [300, "8 pieces", "37.5p/item"],
  [79, "1,5 l", "52.7p/litre"],
  [999, "10 kg", "99.9p/kg"],
  [1999, "20 kg", "£1.00/kg"],
  [2009, "20 kg", "£1.00/kg"],
])("prices %ip for %s at %s", (pence, size, expected) => {
  expect(shown(pence, size)).toBe(expected)
})

it.each([
  "",
  "Large",
  "28 cm",
  "0 g",
  "0.0001 g",
  "1,000 g",
  "2 constructor",
  "2 x 400g (300g drained)",
])("gives %j no unit price", (size) => {
  expect(shown(300, size)).toBe("")
})

it.each([
  ["400 g", "240"],
  ["400 g", "0.24 kg"],
  ["425 ml", "240g"],
  ["each", "2 x 120 g"],
  ["400g (240g drained)", null],
  ["400G (Drained Wt. 240G)", null],
  ["400 g tin, drained weight: 240 g", null],
  ["Net 400g / 240g drained", null],
  ["Mild / 400g [240g drained weight]", null],
  ["240 g drained", null],
  ["2 x 200 g (2 x 120 g drained)", null],
  ["2 x 200 g (240 g drained)", null],
  ["400克（固形物240克）", null],
])("prices %s, with %s drained, by the food alone", (size, drained) => {
  expect(shown(79, size, drained)).toBe("£3.29/kg drained")
})

it.each(["500", "lots", "-240", "0", "0.24", "240 ml"])(
  "passes over a drained weight of %s",
  (drained) => {
    expect(shown(79, "400 g", drained)).toBe("£1.98/kg")
  },
)

it("finds a drained weight that cannot be right", () => {
  const fault = (title: string, drainedGrams: number | null) =>
    drainedWeightFault({ title, drainedGrams })
  expect(fault("400 g", 400)).toBeNull()
  expect(fault("400 g", 401)).toContain("more than the net weight, 400 g")
  expect(fault("240 g (400 g drained)", null)).toContain("more than the net weight")
  expect(fault("400 g (240 g drained)", 250)).toContain("The size says 240 g")
})
