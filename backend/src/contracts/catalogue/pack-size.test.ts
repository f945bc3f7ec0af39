import { expect, it } from "vitest"
import { findPackSize, readPackSize, unitPrice } from "./pack-size"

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

it.each([
  ["Jasmine Rice 500g", "500 g", 500],
  ["Aloe Drink 1,5 l", "1.5 l", 1500],
  ["Ramen (5X120G) 600g", "5 x 120 g", 600],
  ["Cola 330ml x 6", "6 x 330 ml", 1980],
  ["Bao, pack of 6", "6 pack", 6],
  ["5 Spice 50gr £1.29", "50 g", 50],
  ["Tofu 454g (16oz)", "454 g", 454],
  ["生抽５００毫升", "500 ml", 500],
])("finds the size in %s", (name, title, amount) => {
  expect(findPackSize(name)).toEqual({ title })
  expect(readPackSize(title)?.amount).toBe(amount)
})

it.each([
  "Prawns 300-400g",
  "Rice 1,000g",
  "Rice 1 000 g",
  "Rice 1/2 kg",
  "Oats 1kg+200g",
  "Cola 330ml 6 pack",
  "Cola 4 x 6 x 330ml",
  "Cola 330ml (case of 24)",
  "Crisps 40g 25/Box",
  "Sauce 12oz",
  "Ice cream 473ml 392g",
])("does not guess the size of %s", (name) => {
  expect(findPackSize(name)).toBe("unclear")
})

it.each(["Wok 28 cm", "7 Grain Mix", "100 Lychees"])("finds no size in %s", (name) => {
  expect(findPackSize(name)).toBeNull()
})

it("reads a size beside a flavour, unless the other option could be a count", () => {
  expect(readPackSize("Mild / 200 g jar")).toEqual({ amount: 200, unit: "g" })
  expect(readPackSize("Case of 6 / 200 g")).toBeNull()
})
